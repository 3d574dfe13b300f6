#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "editor/overlays.h"
#include "gui/application-windows.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/validation.h"

/* One window serves for looking at file after file, until something is edited in it. */
static PzWindow *
find_viewer (PzWindow *self)
{
  static PzWindow *viewer; /* weak */

  if (viewer == NULL || !gtk_widget_get_visible (GTK_WIDGET (viewer))
      || !pz_document_is_untouched (pz_window_get_document (viewer)))
    g_set_weak_pointer (&viewer, pz_application_present_blank (self));
  return viewer;
}

static void
show_entry (PzWindow *self, const PzEntry *entry, const PzFinding *finding)
{
  g_autoptr (GPtrArray) documents = pz_application_list_documents ();
  guint place;
  PzWindow *window = pz_application_find_window (
      pz_workspace_find_entry (documents, pz_window_get_document (self), entry, &place));
  const PzEditor *editor;

  if (window == NULL)
    {
      window = find_viewer (self);
      place = pz_workspace_load_entry (documents, pz_window_get_document (window), entry);
    }
  editor = pz_window_get_editor (window);
  gtk_window_present (GTK_WINDOW (window));
  pz_playtest_stop (editor->playtest);
  pz_overview_set_active (editor->overview, FALSE);
  pz_document_select (editor->document, place);
  if (!pz_board_checks_alike (pz_document_get_board (editor->document), entry->board))
    pz_window_toast (window, "%s", _ ("This board was edited after it was validated"));
  else if (finding != NULL)
    {
      g_autoptr (PzOverlay) overlay = pz_overlay_for_finding (finding);

      pz_overlay_model_show (editor->overlay_model, overlay);
    }
}

static void
validate_again (PzWindow *self, GPtrArray *files, PzValidationDialog *dialog)
{
  g_autoptr (GPtrArray) documents = pz_application_list_documents ();
  g_autoptr (PzInput) open =
      files != NULL ? pz_workspace_list_unsaved (documents) : pz_input_new ();

  if (files == NULL)
    pz_document_add_to_input (pz_window_get_document (self), open);
  pz_validation_dialog_start (dialog, files, open);
}

static void
validate (gpointer self, GPtrArray *files)
{
  PzValidationDialog *dialog = pz_validation_dialog_new (GTK_WINDOW (self));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (show_entry), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "again", G_CALLBACK (validate_again), self, G_CONNECT_SWAPPED);
  if (files != NULL)
    pz_validation_dialog_start (dialog, files, NULL);
  else
    validate_again (self, NULL, dialog);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
choose_files (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_files (window, _ ("Validate Boards"), validate);
}

static void
choose_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_folder (window, _ ("Validate a Folder of Boards"), validate);
}

static void
validate_all (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  validate (window, NULL);
}

void
pz_add_validate_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "validate", choose_files },
    { "validate-folder", choose_folder },
  };
  static const GActionEntry on_boards[] = { { "validate-all", validate_all } };

  pz_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  pz_window_add_actions_on_boards (self, on_boards, G_N_ELEMENTS (on_boards));
}
