#include "gui/portal.h"

/* From this version of the FileChooser interface on, which is portal 1.18, it finds the real
 * folder for one of the document portal's. */
#define CHOOSER_THAT_TRANSLATES 4
#define PATIENCE_MS 1000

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
get_chooser_version (void)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariant) version = NULL;

  if (bus != NULL)
    reply = g_dbus_connection_call_sync (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.DBus.Properties", "Get",
        g_variant_new ("(ss)", "org.freedesktop.portal.FileChooser", "version"),
        G_VARIANT_TYPE ("(v)"), G_DBUS_CALL_FLAGS_NONE, PATIENCE_MS, NULL, NULL);
  if (reply == NULL)
    return 0;
  g_variant_get (reply, "(v)", &version);
  return g_variant_get_uint32 (version);
}

GFile *
pz_portal_get_chooser_folder (GFile *file)
{
  return !pz_portal_has (file) || get_chooser_version () >= CHOOSER_THAT_TRANSLATES
             ? g_file_get_parent (file)
             : NULL;
}
