#pragma once

#include <gtk/gtk.h>

/* Asks the session not to log out, for the untranslated @reason, whenever the boolean @property of
 * @object is set. That ends when @widget is destroyed, until when @object must live. */
void pz_inhibit_logout_while (gpointer widget, gpointer object, const char *property,
                              const char *reason);
