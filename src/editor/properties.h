/* Read-only GObject properties whose values getters compute, for templates and actions to bind. */
#pragma once

#include <glib-object.h>

/* For a class_init. @getter takes the object, and returns a gboolean, a new string or NULL, or a
 * borrowed object of @type. */
#define pz_property_add_flag(klass, name, getter) \
  pz_property_add ((klass), (name), G_TYPE_BOOLEAN, G_CALLBACK (getter))
#define pz_property_add_text(klass, name, getter) \
  pz_property_add ((klass), (name), G_TYPE_STRING, G_CALLBACK (getter))
void pz_property_add (gpointer klass, const char *name, GType type, GCallback getter);

/* Notifies of each such property of @object that has changed since the last call. */
void pz_properties_notify (gpointer object);
