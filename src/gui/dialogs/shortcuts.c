#include "gui/dialogs/shortcuts.h"

#include <glib/gi18n.h>

#include "gui/widgets.h"

#define WIDTH 640
#define HEIGHT 540

/* With neither keys nor an action, it is the heading of those that follow. */
typedef struct
{
  const char *title;
  const char *keys; /* as GtkShortcutLabel reads them */
  const char *action;
} Line;

static const Line lines[] = {
  { N_ ("Files") },
  { N_ ("New board"), .action = "win.new" },
  { N_ ("Generate boards"), .action = "win.generate" },
  { N_ ("New pack"), .action = "app.new-window" },
  { N_ ("Open"), .action = "win.open" },
  { N_ ("Import into this pack"), .action = "win.import" },
  { N_ ("Save"), .action = "win.save" },
  { N_ ("Save as"), .action = "win.save-as" },
  { N_ ("Export approved boards"), .action = "win.export" },
  { N_ ("Export pictures"), .action = "win.export-pictures" },

  { N_ ("Boards") },
  { N_ ("Undo"), .action = "win.undo" },
  { N_ ("Redo"), .action = "win.redo" },
  { N_ ("Previous board"), .action = "win.previous-board" },
  { N_ ("Next board"), .action = "win.next-board" },
  { N_ ("Move board up"), .action = "win.move-up" },
  { N_ ("Move board down"), .action = "win.move-down" },
  { N_ ("Duplicate"), .action = "win.duplicate" },
  { N_ ("Validate all"), .action = "win.validate-all" },
  { N_ ("Validate files"), .action = "win.validate" },

  { N_ ("Window") },
  { N_ ("Edit or play"), .action = "win.toggle-play" },
  { N_ ("Go to the board"), .action = "win.focus-canvas" },
  { N_ ("Show boards"), .action = "win.show-boards" },
  { N_ ("Show inspector"), .action = "win.show-inspector" },
  { N_ ("Preferences"), .action = "app.preferences" },
  { N_ ("Keyboard shortcuts"), .action = "app.shortcuts" },
  { N_ ("Close"), .action = "window.close" },
  { N_ ("Quit"), .action = "app.quit" },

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
  { N_ ("Trim empty margins"), "<Control><Shift>t" },
  { N_ ("Insert a row, a column"), "<Control>j k" },
  { N_ ("Delete a row, a column"), "<Control><Shift>j k" },
  { N_ ("Swap rows with columns"), "<Control>t" },
  { N_ ("Turn (Akari)"), "<Control>bracketleft bracketright" },
  { N_ ("Mirror (Akari)"), "<Control>m <Control><Shift>m" },

  { N_ ("Drawing Akari") },
  { N_ ("Use the tool"), "space" },
  { N_ ("Clue"), "0...4" },
  { N_ ("Wall"), "numbersign" },
  { N_ ("White cell"), "period" },
  { N_ ("Wall, Erase or Select tool"), "w e s" },
  { N_ ("Clue tool"), "<Alt>0...4" },
  { N_ ("Symmetry"), "n m b h q" },
  { N_ ("Show the solution"), "l" },

  { N_ ("Drawing MathMaster") },
  { N_ ("Type an equation"), "0...9 plus equal" },
  { N_ ("Other operators"), "percent g l c p d" },
  { N_ ("Blank"), "question" },
  { N_ ("Across or down"), "Return" },
  { N_ ("Take back"), "BackSpace" },
  { N_ ("Hide or reveal"), "h" },
  { N_ ("Add decoys"), "a" },

  { N_ ("Playing") },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Restart"), "<Control><Shift>r" },

  { N_ ("Playing Akari") },
  { N_ ("Bulb"), "space" },
  { N_ ("Mark"), "x" },

  { N_ ("Playing MathMaster") },
  { N_ ("Place a tile"), "0...9" },
  { N_ ("Next empty blank"), "Return" },
  { N_ ("Take a tile back"), "Delete" },
};

static GtkWidget *
new_row (GtkApplication *application, const Line *line)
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

void
pz_shortcuts_present (GtkApplication *application)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    gtk_application_get_active_window (application), "default-width", WIDTH,
                    "default-height", HEIGHT, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (const Line *line = lines; line < lines + G_N_ELEMENTS (lines); line++)
    if (line->keys != NULL || line->action != NULL)
      adw_preferences_group_add (group, new_row (application, line));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (line->title), NULL);
        adw_preferences_page_add (page, group);
      }
  gtk_widget_add_css_class (GTK_WIDGET (page), "keys");
  adw_preferences_window_add (window, page);
  gtk_window_present (GTK_WINDOW (window));
}
