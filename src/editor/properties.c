#include "editor/properties.h"

static G_DEFINE_QUARK (pz_property_getter, getter);

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GCallback getter = *(GCallback *) g_param_spec_get_qdata (spec, getter_quark ());

  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, ((gboolean (*) (gpointer)) getter) (object));
  else if (G_VALUE_HOLDS_STRING (value))
    g_value_take_string (value, ((char *(*) (gpointer)) getter) (object));
  else
    g_value_set_object (value, ((gpointer (*) (gpointer)) getter) (object));
}

void
pz_property_add (gpointer klass, const char *name, GType type, GCallback getter)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *spec = type == G_TYPE_BOOLEAN  ? g_param_spec_boolean (name, NULL, NULL, FALSE, flags)
                     : type == G_TYPE_STRING ? g_param_spec_string (name, NULL, NULL, NULL, flags)
                                             : g_param_spec_object (name, NULL, NULL, type, flags);

  g_param_spec_set_qdata_full (spec, getter_quark (), g_memdup2 (&getter, sizeof getter), g_free);
  G_OBJECT_CLASS (klass)->get_property = get_property;
  g_object_class_install_property (klass, g_quark_from_static_string (name), spec);
}

static void
notify_if_changed (GObject *object, GParamSpec *spec)
{
  g_autofree char *key = g_strconcat ("pz-notified-", spec->name, NULL);
  g_auto (GValue) value = G_VALUE_INIT;
  g_autofree char *present = NULL;

  g_object_get_property (object, spec->name, &value);
  present = g_strdup_value_contents (&value);
  if (g_strcmp0 (present, g_object_get_data (object, key)) == 0)
    return;
  g_object_set_data_full (object, key, g_steal_pointer (&present), g_free);
  g_object_notify_by_pspec (object, spec);
}

void
pz_properties_notify (gpointer object)
{
  guint count;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  for (guint i = 0; i < count; i++)
    if (g_param_spec_get_qdata (specs[i], getter_quark ()) != NULL)
      notify_if_changed (object, specs[i]);
}
