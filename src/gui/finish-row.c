#include "gui/finish-row.h"

#include <glib/gi18n.h>

#include "core/obstacle.h"
#include "gui/dialogs/notice.h"

struct _PzFinishRow
{
  AdwActionRow parent_instance;
  GtkWidget *spinner;
  PzEditor *editor;
  PzFinishFunc finish;
  PzJob job;
};

typedef struct
{
  PzBoard *board;
  PzPack *pack;
  PzFinishFunc finish;
} Request;

G_DEFINE_FINAL_TYPE (PzFinishRow, pz_finish_row, ADW_TYPE_ACTION_ROW)

static void
stop (PzFinishRow *self)
{
  pz_job_cancel (&self->job);
  gtk_widget_set_visible (self->spinner, FALSE);
}

static void
free_request (gpointer request)
{
  pz_board_unref (((Request *) request)->board);
  pz_pack_unref (((Request *) request)->pack);
  g_free (request);
}

static gpointer
run (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  const PzBudget budget = pz_worker_budget (worker, request->board->effort);
  g_auto (PzConstraints) constraints = pz_constraints_read (request->board, request->pack);

  return pz_finish (request->finish, request->board->puzzle, &constraints, g_random_int (), &budget,
                    error);
}

static void
apply (gpointer row, gconstpointer input, gconstpointer puzzle, const GError *error)
{
  PzFinishRow *self = row;

  stop (self);
  if (puzzle != NULL && pz_puzzle_equal (puzzle, ((const Request *) input)->board->puzzle))
    pz_notice_present (self, _ ("Nothing to Add"),
                       _ ("The board needs no more. Switch on Start Afresh to choose again."));
  else if (puzzle != NULL)
    pz_document_set_puzzle (self->editor->document, puzzle, NULL);
  else
    pz_notice_present (self, _ ("Could Not Finish the Drawing"), error->message);
}

static void
start_or_stop (AdwActionRow *row)
{
  static const PzWork work = {
    .run = run,
    .done = apply,
    .free_input = free_request,
    .free_result = (GDestroyNotify) pz_puzzle_unref,
  };
  PzFinishRow *self = PZ_FINISH_ROW (row);
  Request *request;

  if (pz_job_is_running (&self->job))
    {
      stop (self);
      return;
    }
  request = g_new (Request, 1);
  *request = (Request){ pz_board_ref (pz_document_get_board (self->editor->document)),
                        pz_pack_ref (pz_document_get_pack (self->editor->document)), self->finish };
  gtk_widget_set_visible (self->spinner, TRUE);
  pz_job_start (&self->job, &work, request, self);
}

static void
pz_finish_row_dispose (GObject *object)
{
  pz_job_cancel (&PZ_FINISH_ROW (object)->job);
  g_clear_pointer (&PZ_FINISH_ROW (object)->editor, pz_editor_unref);
  G_OBJECT_CLASS (pz_finish_row_parent_class)->dispose (object);
}

static void
pz_finish_row_class_init (PzFinishRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_finish_row_dispose;
  ADW_ACTION_ROW_CLASS (klass)->activate = start_or_stop;
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/finish-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PzFinishRow, spinner);
}

static void
pz_finish_row_init (PzFinishRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pz_finish_row_connect (PzFinishRow *self, PzEditor *editor, PzFinishFunc finish)
{
  self->editor = pz_editor_ref (editor);
  self->finish = finish;
  /* The result would undo whatever was drawn in the meantime. */
  pz_editor_follow (editor->document, stop, self);
}
