#include "config.h"

#include "gui/recent.h"

#include "editor/files.h"
#include "gui/portal.h"

#define MOST_RECENT_FILES 8

void
pz_recent_add (GFile *file)
{
  g_autoptr (GSettings) settings = g_settings_new (PZ_APP_ID);
  g_auto (GStrv) before = g_settings_get_strv (settings, "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *after[MOST_RECENT_FILES + 1] = { uri };
  guint count = 1;

  for (char **other = before; *other != NULL && count < MOST_RECENT_FILES; other++)
    if (!g_str_equal (*other, uri))
      after[count++] = *other;
  if (pz_portal_path_lasts (file))
    g_settings_set_strv (settings, "recent-files", after);
}

static void
list_recent_files (GMenu *menu, const char *key, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, "recent-files");

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *name = pz_file_short_name (file);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      if (pz_portal_has (file) && !g_file_query_exists (file, NULL))
        continue;
      /* A lone underscore would be taken for a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-recent", "s", *uri);
      g_menu_append_item (menu, item);
    }
}

void
pz_recent_follow (GSettings *settings, GMenu *menu)
{
  g_signal_connect_object (settings, "changed::recent-files", G_CALLBACK (list_recent_files), menu,
                           G_CONNECT_SWAPPED);
  list_recent_files (menu, NULL, settings);
}
