#include "gui/dialogs/shortcuts.h"

#include <glib/gi18n.h>

#include "gui/kind-ui.h"
#include "gui/widgets.h"

#define WIDTH 640
#define HEIGHT 540

/* Keys that a text field needs for itself, such as Ctrl+C, name no action: the window binds them.
 */
static const PzShortcut lines[] = {
  { N_ ("Files") },
  { N_ ("New board"), "<Control>n", "win.new" },
  { N_ ("Generate boards"), "<Control>g", "win.generate" },
  { N_ ("New pack"), "<Control><Shift>n", "app.new-window" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Import into this pack"), "<Control><Shift>o", "win.import" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Export approved boards"), "<Control>e", "win.export" },
  { N_ ("Export pictures"), "<Control><Shift>e", "win.export-pictures" },

  { N_ ("Boards") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Previous board"), "<Control>Page_Up", "win.previous-board" },
  { N_ ("Next board"), "<Control>Page_Down", "win.next-board" },
  { N_ ("Previous board with a fault"), "<Shift>F8", "win.previous-fault" },
  { N_ ("Next board with a fault"), "F8", "win.next-fault" },
  { N_ ("Move board up"), "<Control><Shift>Page_Up", "win.move-up" },
  { N_ ("Move board down"), "<Control><Shift>Page_Down", "win.move-down" },
  { N_ ("Duplicate"), "<Control>d", "win.duplicate" },
  { N_ ("Number as"), "F2", "win.number-as" },
  { N_ ("Fix all"), "<Control>F8", "win.fix-all" },
  { N_ ("Validate all"), "F7", "win.validate-all" },
  { N_ ("Validate files"), "<Shift>F7", "win.validate" },

  { N_ ("Window") },
  { N_ ("Edit or play"), "F5", "win.toggle-play" },
  { N_ ("Overview"), "F4", "win.toggle-overview" },
  { N_ ("Search"), "<Control>f", "win.search" },
  { N_ ("Go to the board"), "F6", "win.focus-canvas" },
  { N_ ("Show boards"), "F9", "win.show-boards" },
  { N_ ("Show inspector"), "<Shift>F9", "win.show-inspector" },
  { N_ ("Preferences"), "<Control>comma", "app.preferences" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Close"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },

  { N_ ("Selection") },
  { N_ ("Select a region"), "<Shift>Left Right" },
  { N_ ("Select all"), "<Control>a" },
  { N_ ("Select none, or stop showing"), "Escape" },
  { N_ ("Cut, copy, paste"), "<Control>x c v" },
  { N_ ("Clear"), "Delete" },
  { N_ ("Move the selection"), "<Control>Left Right" },
  { N_ ("Shift the whole drawing"), "<Control><Shift>Left Right" },
  { N_ ("Zoom in, out, to fit"), "<Control>plus minus 0" },

  { N_ ("Shape") },
  { N_ ("Resize"), "<Control>r" },
  { N_ ("Lock or unlock"), "<Control>l" },
  { N_ ("Trim empty margins"), "<Control><Shift>t" },
  { N_ ("Insert a row, a column"), "<Control>j k" },
  { N_ ("Delete a row, a column"), "<Control><Shift>j k" },
  { N_ ("Swap rows with columns"), "<Control>t" },

  { N_ ("Playing") },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Restart"), "<Control><Shift>r" },
  { NULL },
};

void
pz_shortcuts_install (GtkApplication *application)
{
  for (const PzShortcut *line = lines; line->title != NULL; line++)
    if (line->action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (line->keys, " ", -1);

        gtk_application_set_accels_for_action (application, line->action,
                                               (const char *const *) keys);
      }
}

static GtkWidget *
new_row (GtkApplication *application, const PzShortcut *line)
{
  g_auto (GStrv) bound = line->action != NULL
                             ? gtk_application_get_accels_for_action (application, line->action)
                             : NULL;
  GtkWidget *keys = gtk_shortcut_label_new (bound != NULL ? bound[0] : line->keys);
  AdwActionRow *row = pz_plain_row_new (_ (line->title), NULL);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, keys);
  return GTK_WIDGET (row);
}

static void
add_lines (AdwPreferencesPage *page, GtkApplication *application, const PzShortcut *first)
{
  AdwPreferencesGroup *group = NULL;

  for (const PzShortcut *line = first; line->title != NULL; line++)
    if (line->keys != NULL)
      adw_preferences_group_add (group, new_row (application, line));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (line->title), NULL);
        adw_preferences_page_add (page, group);
      }
}

void
pz_shortcuts_present (GtkApplication *application)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    gtk_application_get_active_window (application), "default-width", WIDTH,
                    "default-height", HEIGHT, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_lines (page, application, lines);
  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    add_lines (page, application, (*ui)->shortcuts);
  gtk_widget_add_css_class (GTK_WIDGET (page), "keys");
  adw_preferences_window_add (window, page);
  gtk_window_present (GTK_WINDOW (window));
}
