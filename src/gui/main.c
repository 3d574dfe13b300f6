#include "core/language.h"
#include "gui/actions/actions.h"
#include "gui/actions/export.h"
#include "gui/actions/open.h"
#include "gui/application-windows.h"
#include "gui/application.h"

static void
add_actions (GtkApplication *application, gpointer window)
{
  g_autoptr (GPtrArray) windows = pz_application_list_windows ();

  if (!PZ_IS_WINDOW (window))
    return;
  pz_add_board_actions (window);
  pz_add_clipboard_actions (window);
  pz_add_export_actions (window);
  pz_add_game_export_actions (window);
  pz_add_mode_actions (window);
  pz_add_open_actions (window);
  pz_add_picture_actions (window);
  pz_add_read_again_actions (window);
  pz_add_save_actions (window);
  pz_add_validate_actions (window);
  if (windows->len == 1)
    pz_offer_drafts (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (PzApplication) application = NULL;

  pz_language_set_up ();
  application = pz_application_new ();
  g_signal_connect_after (application, "window-added", G_CALLBACK (add_actions), NULL);
  g_signal_connect (application, "open", G_CALLBACK (pz_open_from_desktop), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
