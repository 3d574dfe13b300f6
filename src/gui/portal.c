#include "gui/portal.h"

#define TIMEOUT_MS 1000

static const char lasting_key[] = "pz-lasting";

void
pz_portal_mark_lasting (GFile *file)
{
  g_object_set_data (G_OBJECT (file), lasting_key, file);
}

gboolean
pz_portal_path_lasts (GFile *file)
{
  return !pz_portal_has (file) || g_object_get_data (G_OBJECT (file), lasting_key) != NULL;
}

static guint
get_version (const char *interface)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariant) version = NULL;

  if (bus != NULL)
    reply = g_dbus_connection_call_sync (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.DBus.Properties", "Get", g_variant_new ("(ss)", interface, "version"),
        G_VARIANT_TYPE ("(v)"), G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, NULL, NULL);
  if (reply == NULL)
    return 0;
  g_variant_get (reply, "(v)", &version);
  return g_variant_get_uint32 (version);
}

/* From 1.18 the portal finds the real folder for one of its own; before, a chooser would start in a
 * place that loses files. 1.18 left the version of FileChooser at 3, but raised that of Settings.
 */
static gboolean
translates_folders (void)
{
  return get_version ("org.freedesktop.portal.FileChooser") >= 4
         || get_version ("org.freedesktop.portal.Settings") >= 2;
}

GFile *
pz_portal_get_chooser_folder (GFile *file)
{
  return !pz_portal_has (file) || translates_folders () ? g_file_get_parent (file) : NULL;
}
