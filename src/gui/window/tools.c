/* Validate and Generate, and what their dialogs hand back to the window. */
#include <glib/gi18n.h>

#include "editor/overlays.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/generate.h"
#include "gui/dialogs/validation.h"
#include "gui/window/private.h"

/* The board may have been moved or edited since it was validated. */
static gboolean
find_board (const PzPack *pack, const PzEntry *entry, guint *place)
{
  if (g_ptr_array_find (pack->boards, entry->board, place))
    return TRUE;
  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      *place = (entry->index + i) % pz_pack_size (pack);
      if (g_strcmp0 (pz_pack_board (pack, *place)->id, entry->board->id) == 0)
        return TRUE;
    }
  return FALSE;
}

static PzWindow *
find_window_with (PzWindow *self, GFile *file)
{
  g_autoptr (GPtrArray) windows = pz_window_list_all (self);

  for (guint i = 0; i < windows->len; i++)
    {
      PzWindow *window = g_ptr_array_index (windows, i);

      if (pz_files_contain (window->sources, file)
          || pz_document_saves_to (window->editor->document, file))
        return window;
    }
  return NULL;
}

/* One window serves for looking at file after file, until something is edited in it. */
static PzWindow *
open_for_viewing (PzWindow *self, const PzSource *source)
{
  PzWindow *holder = find_window_with (self, source->file);

  if (holder != NULL)
    return holder;
  if (self->viewer == NULL || !pz_document_is_untouched (self->viewer->editor->document))
    g_set_weak_pointer (&self->viewer, pz_window_find_room (self));
  pz_window_load (self->viewer, source);
  return self->viewer;
}

static void
show_entry (PzWindow *self, const PzEntry *entry, const PzFinding *finding)
{
  PzWindow *window = entry->source->file != NULL ? open_for_viewing (self, entry->source) : self;
  PzDocument *document = window->editor->document;
  guint place;

  gtk_window_present (GTK_WINDOW (window));
  if (!find_board (pz_document_get_pack (document), entry, &place))
    {
      pz_window_toast (window, "%s", _ ("That board is no longer in the pack"));
      return;
    }

  pz_playtest_stop (window->editor->playtest);
  pz_document_select (document, place);
  if (finding != NULL && pz_puzzle_equal (pz_document_get_puzzle (document), entry->board->puzzle))
    {
      g_autoptr (PzOverlay) overlay = pz_overlay_for_finding (finding);

      pz_overlay_model_show (window->editor->overlay_model, overlay);
    }
}

static GPtrArray *
list_open_files (GtkWindow *window)
{
  return pz_window_list_open_files (PZ_WINDOW (window));
}

static void
live_check (PzWindow *self, GPtrArray *files, PzValidationDialog *dialog)
{
  g_autofree char *name = pz_window_get_name (self);

  if (files != NULL)
    pz_validation_dialog_judge_files (dialog, files);
  else
    pz_validation_dialog_judge_pack (dialog, pz_document_get_pack (self->editor->document), name);
}

static void
validate (PzWindow *self, GPtrArray *files)
{
  PzValidationDialog *dialog = pz_validation_dialog_new (GTK_WINDOW (self), list_open_files);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (show_entry), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "again", G_CALLBACK (live_check), self, G_CONNECT_SWAPPED);
  live_check (self, files, dialog);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
validate_chosen (gpointer window, GPtrArray *files)
{
  validate (window, files);
}

static void
choose_files (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_files (window, _ ("Validate Boards"), validate_chosen);
}

static void
choose_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_folder (window, _ ("Validate a Folder of Boards"), validate_chosen);
}

static void
validate_all (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  validate (window, NULL);
}

static void
add_generated (PzWindow *self, const GPtrArray *boards)
{
  if (pz_window_insert (self, boards, TRUE))
    pz_board_view_focus_canvas (self->board_view);
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzGenerateDialog *dialog =
      pz_generate_dialog_new (window, pz_document_get_pack (PZ_WINDOW (window)->editor->document));

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (add_generated), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
pz_window_add_tool_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "generate", generate },
    { "validate", choose_files },
    { "validate-folder", choose_folder },
  };
  static const GActionEntry on_boards[] = { { "validate-all", validate_all } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  pz_window_add_actions_on_boards (self, on_boards, G_N_ELEMENTS (on_boards));
}
