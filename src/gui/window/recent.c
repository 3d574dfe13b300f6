/* The files that were opened or saved lately. The desktop's own list is out of a sandbox's reach.
 */
#include "gui/window/private.h"

#define MOST_RECENT_FILES 8

void
pz_window_remember_file (PzWindow *self, GFile *file)
{
  g_auto (GStrv) before = g_settings_get_strv (self->settings, "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *after[MOST_RECENT_FILES + 1] = { uri };
  guint count = 1;

  for (char **other = before; *other != NULL && count < MOST_RECENT_FILES; other++)
    if (!g_str_equal (*other, uri))
      after[count++] = *other;
  g_settings_set_strv (self->settings, "recent-files", after);
}

static void
list_recent_files (PzWindow *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "recent-files");

  g_menu_remove_all (self->recent_menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *name = pz_file_short_name (file);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      /* A lone underscore would be taken for a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-recent", "s", *uri);
      g_menu_append_item (self->recent_menu, item);
    }
}

static void
open_recent (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GPtrArray) files = pz_files_new ();

  g_ptr_array_add (files, g_file_new_for_uri (g_variant_get_string (uri, NULL)));
  pz_window_open (window, files);
}

void
pz_window_add_recent_actions (PzWindow *self)
{
  static const GActionEntry actions[] = { { "open-recent", open_recent, "s" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->settings, "changed::recent-files", G_CALLBACK (list_recent_files),
                           self, G_CONNECT_SWAPPED);
  list_recent_files (self);
}
