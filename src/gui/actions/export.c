#include "gui/actions/export.h"

#include <glib/gi18n.h>

#include "batch/export-files.h"
#include "batch/export.h"
#include "core/authoring.h"
#include "editor/files.h"
#include "editor/selection.h"
#include "formats/file.h"
#include "formats/game/write.h"
#include "gui/application-windows.h"
#include "gui/board-row.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/notice.h"
#include "playtest/page.h"

static const char export_key[] = "pz-export";

typedef struct Export Export;
typedef gboolean (*WriteFunc) (const Export *export, PzOutcome *outcome, GCancellable *cancellable,
                               GError **error);

struct Export
{
  PzPack *pack;
  GFile *target;
  WriteFunc write;
  GPtrArray *open_files;
  PzMapping *shape; /* for write_in_shape() */
  PzPack *drawn;    /* the pack without its untouched boards */
};

static void
free_export (gpointer data)
{
  Export *export = data;

  pz_pack_unref (export->pack);
  g_clear_pointer (&export->drawn, pz_pack_unref);
  g_object_unref (export->target);
  g_ptr_array_unref (export->open_files);
  g_clear_pointer (&export->shape, pz_mapping_free);
  g_free (export);
}

static gboolean
write_pack (const Export *export, PzOutcome *outcome, GCancellable *cancellable, GError **error)
{
  return pz_export_write (outcome->pack, export->target, export->open_files, cancellable, error);
}

static gboolean
write_split (const Export *export, PzOutcome *outcome, GCancellable *cancellable, GError **error)
{
  if (!pz_export_write_split (outcome->pack, NULL, export->target, export->open_files, cancellable,
                              error))
    return FALSE;
  pz_export_remark_leftovers (outcome, export->target, export->open_files, cancellable);
  return TRUE;
}

/* @bytes is NULL if @error is set already. */
static gboolean
write_bytes (const Export *export, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  return bytes != NULL && pz_export_spares_inputs (export->target, export->open_files, error)
         && pz_file_replace (export->target, bytes, NULL, NULL, cancellable, error);
}

static gboolean
write_page (const Export *export, PzOutcome *outcome, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = pz_page_write (outcome->pack, error);

  return write_bytes (export, bytes, cancellable, error);
}

static gboolean
write_in_shape (const Export *export, PzOutcome *outcome, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) missing = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = pz_game_export (export->shape, outcome->pack, missing, error);

  for (guint i = 0; i < missing->len; i++)
    pz_outcome_remark (outcome, PZ_REMARK_WARNING, NULL, "%s",
                       (const char *) g_ptr_array_index (missing, i));
  return write_bytes (export, bytes, cancellable, error);
}

static gpointer
check_and_write (gconstpointer input, PzWorker *worker, GError **error)
{
  const Export *export = input;
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);
  g_autoptr (PzOutcome) outcome = pz_export (export->pack, &parallel, error);

  /* With nothing approved, an earlier export is worth more than an empty one. */
  if (outcome != NULL && pz_pack_size (outcome->pack) > 0
      && !export->write (export, outcome, parallel.cancellable, error))
    return NULL;
  return g_steal_pointer (&outcome);
}

static void
list_remarks (PzWindow *self, PzNotice *notice, const PzOutcome *outcome, gboolean warnings)
{
  for (guint i = 0; i < outcome->remarks->len; i++)
    {
      const PzRemark *remark = &g_array_index (outcome->remarks, PzRemark, i);
      g_autofree char *name = NULL;
      g_autofree char *title = NULL;

      if (remark->board == NULL && warnings)
        pz_notice_add (notice, remark->message, NULL);
      if (remark->board == NULL || (remark->type <= PZ_REMARK_NOTE) != warnings)
        continue;
      name = pz_board_heading (remark->board);
      title = warnings ? g_strdup_printf (_ ("Exported with a warning: %s"), name)
                       : g_strdup_printf (_ ("Left out: %s"), name);
      pz_notice_add_remark (notice, pz_window_get_document (self), title, remark);
    }
}

static void
tell_outcome (PzWindow *self, const Export *export, const PzOutcome *outcome)
{
  const guint count = pz_pack_size (outcome->pack);
  g_autofree char *name = pz_file_short_name (export->target);
  g_autofree char *message =
      g_strdup_printf (ngettext ("%u board exported to “%s”, %u confirmed by the audit",
                                 "%u boards exported to “%s”, %u confirmed by the audit", count),
                       count, name, outcome->confirmed);
  PzNotice *notice;

  if (outcome->remarks->len == 0 && count > 0)
    {
      pz_window_toast (self, "%s", message);
      return;
    }
  notice = count > 0
               ? pz_notice_present (self, _ ("Export Finished"), message)
               : pz_notice_present (self, _ ("Nothing to Export"), _ ("No file was written."));
  list_remarks (self, notice, outcome, FALSE);
  list_remarks (self, notice, outcome, TRUE);
}

static void
finish_export (gpointer window, gconstpointer export, gconstpointer outcome, const GError *error)
{
  if (error != NULL)
    pz_notice_present (window, _ ("Could Not Export"), error->message);
  else
    tell_outcome (window, export, outcome);
}

static void
run_export (PzWindow *self, Export *export)
{
  static const PzWork work = {
    .run = check_and_write,
    .done = finish_export,
    .free_input = free_export,
    .free_result = (GDestroyNotify) pz_outcome_free,
  };

  pz_window_run (self, _ ("Exporting…"), PZ_ACTIVITY_WRITES, &work, export);
}

/* A board on which nothing is drawn can be approved, but is hardly meant to ship. */
static gboolean
is_untouched (PzWindow *window, const PzBoard *board)
{
  const PzRecord *record = pz_live_check_find (pz_window_get_editor (window)->live_check, board);
  const PzReport *report = record != NULL ? record->report : NULL;

  return !board->draft && (report == NULL || pz_report_verdict (report) == PZ_VERDICT_APPROVED)
         && board->puzzle->kind->authoring->invite (board->puzzle, report) != NULL;
}

static void
answer (PzWindow *self, const char *response, GObject *question)
{
  Export *export =
      g_str_equal (response, "cancel") ? NULL : g_object_steal_data (question, export_key);

  if (export == NULL)
    return;
  if (g_str_equal (response, "leave-out"))
    {
      pz_pack_unref (export->pack);
      export->pack = g_steal_pointer (&export->drawn);
    }
  run_export (self, export);
}

static void
ask_about_untouched (PzWindow *self, Export *export)
{
  const guint count = pz_pack_size (export->pack) - pz_pack_size (export->drawn);
  g_autofree char *body = g_strdup_printf (ngettext ("Nothing has been drawn on %u board.",
                                                     "Nothing has been drawn on %u boards.", count),
                                           count);
  AdwMessageDialog *dialog =
      pz_question_new (GTK_WINDOW (self), _ ("Export Untouched Boards?"), body);

  pz_question_add (dialog, "include", _ ("_Include"), ADW_RESPONSE_DEFAULT);
  pz_question_add (dialog, "leave-out", _ ("_Leave Out"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), export_key, export, free_export);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answer), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
start_export (PzWindow *self, const PzPack *pack, GFile *target, WriteFunc write, PzMapping *shape)
{
  Export *export = g_new (Export, 1);

  *export = (Export){ pz_pack_ref (pack), g_object_ref (target), write,
                      pz_application_list_open_files (), shape };
  export->drawn = pz_pack_copy (pack);
  g_ptr_array_set_size (export->drawn->boards, 0);
  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (!is_untouched (self, pz_pack_board (pack, i)))
      pz_pack_add (export->drawn, pz_pack_board (pack, i));

  if (pz_pack_size (export->drawn) < pz_pack_size (pack))
    ask_about_untouched (self, export);
  else
    run_export (self, export);
}

void
pz_export_in_shape (PzWindow *self, GFile *target, PzMapping *shape)
{
  start_export (self, pz_window_get_pack (self), target, write_in_shape, shape);
}

static void
export_whole_pack (PzWindow *self, const GPtrArray *files, WriteFunc write)
{
  start_export (self, pz_window_get_pack (self), g_ptr_array_index (files, 0), write, NULL);
}

static void
export_all_to (gpointer window, GPtrArray *files)
{
  export_whole_pack (window, files, write_pack);
}

static void
export_split_to (gpointer window, GPtrArray *files)
{
  export_whole_pack (window, files, write_split);
}

static void
export_page_to (gpointer window, GPtrArray *files)
{
  export_whole_pack (window, files, write_page);
}

static void
export_selected_to (gpointer window, GPtrArray *files)
{
  g_autoptr (PzPack) chosen = pz_selection_pick (pz_window_get_document (window));

  start_export (window, chosen, g_ptr_array_index (files, 0), write_pack, NULL);
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const gboolean all = g_str_equal (g_action_get_name (G_ACTION (action)), "export");

  pz_window_choose_target (window, _ ("Export Approved Boards"), ".export.json",
                           all ? export_all_to : export_selected_to);
}

static void
choose_page (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_window_choose_target (window, _ ("Export Playable Page"), ".html", export_page_to);
}

static void
choose_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_folder (window, _ ("Export Approved Boards"), export_split_to);
}

void
pz_add_export_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", choose_file },
    { "export-selected", choose_file },
    { "export-page", choose_page },
    { "export-split", choose_folder },
  };

  pz_window_add_actions_on_boards (self, actions, G_N_ELEMENTS (actions));
}
