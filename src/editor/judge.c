#include "editor/judge.h"

#include "core/check.h"
#include "core/kind.h"
#include "editor/sweep.h"

/* The path and the fixes cost more than the check, so they wait until the hand rests. */
#define PAUSE_BEFORE_STUDY_MS 80

struct _PzJudge
{
  GObject parent_instance;
  PzDocument *document;
  PzLedger *ledger;
  PzSweep *sweep;

  PzBoard *board; /* which all that follows is about */
  PzJob checking;
  PzJob deducing;
  PzJob repairing;
  guint pause;
  PzReport *partial;
  PzPath *path;
  GPtrArray *fixes;
};

G_DEFINE_FINAL_TYPE (PzJudge, pz_judge, G_TYPE_OBJECT)

static guint changed_signal;
static guint recorded_signal;

static void
announce_record (PzJudge *self)
{
  g_signal_emit (self, recorded_signal, 0);
}

static void
announce_change (PzJudge *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
deduce (gconstpointer input, PzWorker *worker, GError **error)
{
  const PzStudy *study = input;
  const PzBudget budget = pz_study_budget (study, worker);

  return study->board->puzzle->kind->deduce (study->board->puzzle, study->report, &budget);
}

static void
keep_path (gpointer owner, gconstpointer input, gconstpointer path, const GError *error)
{
  PzJudge *self = owner;

  self->path = pz_path_ref (path);
  pz_ledger_note_grade (self->ledger, self->board, self->path->grade, self->path->score);
  announce_change (self);
  announce_record (self);
}

static const PzWork deduce_work = {
  .run = deduce,
  .done = keep_path,
  .free_input = (GDestroyNotify) pz_study_free,
  .free_result = (GDestroyNotify) pz_path_unref,
};

static gpointer
repair (gconstpointer input, PzWorker *worker, GError **error)
{
  const PzStudy *study = input;
  const PzBudget budget = pz_study_budget (study, worker);

  return pz_fixes_find (study->board->puzzle, study->report, &budget);
}

static void
keep_fixes (gpointer owner, gconstpointer input, gconstpointer fixes, const GError *error)
{
  PzJudge *self = owner;

  self->fixes = g_ptr_array_ref ((GPtrArray *) fixes);
  announce_change (self);
}

static const PzWork repair_work = {
  .run = repair,
  .done = keep_fixes,
  .free_input = (GDestroyNotify) pz_study_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

static void
start_study (gpointer data)
{
  PzJudge *self = data;

  self->pause = 0;
  if (pz_judge_get_report (self) == NULL)
    return;
  pz_job_start (&self->deducing, &deduce_work, pz_judge_new_study (self), self);
  if (pz_report_verdict (pz_judge_get_report (self)) == PZ_VERDICT_REJECTED)
    pz_job_start (&self->repairing, &repair_work, pz_judge_new_study (self), self);
}

static void
pass_on_partial (const PzReport *partial, gpointer worker)
{
  pz_worker_tell (worker, pz_report_copy (partial));
}

static gpointer
check (gconstpointer board, PzWorker *worker, GError **error)
{
  PzBudget budget = pz_worker_budget (worker, 1);

  budget.progress = pass_on_partial;
  budget.progress_data = worker;
  return pz_check (board, &budget, error);
}

static void
keep_partial (gpointer owner, gconstpointer partial)
{
  PzJudge *self = owner;

  g_clear_pointer (&self->partial, pz_report_unref);
  self->partial = pz_report_ref (partial);
  announce_change (self);
}

static void
keep_report (gpointer owner, gconstpointer board, gconstpointer report, const GError *error)
{
  PzJudge *self = owner;

  g_clear_pointer (&self->partial, pz_report_unref);
  pz_ledger_note_check (self->ledger, board, report, error);
  self->pause = g_timeout_add_once (PAUSE_BEFORE_STUDY_MS, start_study, self);
  announce_change (self);
  announce_record (self);
}

static const PzWork check_work = {
  .run = check,
  .progress = keep_partial,
  .done = keep_report,
  .free_input = (GDestroyNotify) pz_board_unref,
  .free_news = (GDestroyNotify) pz_report_unref,
  .free_result = (GDestroyNotify) pz_report_unref,
};

static void
forget_board (PzJudge *self)
{
  pz_job_cancel (&self->checking);
  pz_job_cancel (&self->deducing);
  pz_job_cancel (&self->repairing);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->board, pz_board_unref);
  g_clear_pointer (&self->partial, pz_report_unref);
  g_clear_pointer (&self->path, pz_path_unref);
  g_clear_pointer (&self->fixes, g_ptr_array_unref);
}

static void
follow_document (PzJudge *self)
{
  const PzBoard *board = pz_document_get_board (self->document);

  if (board != NULL && self->board != NULL && pz_board_checks_alike (board, self->board))
    return;

  forget_board (self);
  if (board != NULL)
    {
      self->board = pz_board_ref (board);
      if (pz_ledger_find (self->ledger, board) == NULL)
        pz_job_start (&self->checking, &check_work, pz_board_ref (board), self);
      else
        start_study (self);
    }
  announce_change (self);
}

static void
pz_judge_finalize (GObject *object)
{
  PzJudge *self = PZ_JUDGE (object);

  forget_board (self);
  g_object_unref (self->sweep);
  pz_ledger_free (self->ledger);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_judge_parent_class)->finalize (object);
}

static void
pz_judge_class_init (PzJudgeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_judge_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  recorded_signal = g_signal_new ("recorded", PZ_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
pz_judge_init (PzJudge *self)
{
  self->ledger = pz_ledger_new ();
}

PzJudge *
pz_judge_new (PzDocument *document)
{
  PzJudge *self = g_object_new (PZ_TYPE_JUDGE, NULL);

  self->document = g_object_ref (document);
  self->sweep = pz_sweep_new (document, self->ledger);
  g_signal_connect_object (self->sweep, "progressed", G_CALLBACK (announce_record), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  follow_document (self);
  return self;
}

const PzRecord *
pz_judge_find (PzJudge *self, const PzBoard *board)
{
  return board != NULL ? pz_ledger_find (self->ledger, board) : NULL;
}

const PzReport *
pz_judge_get_report (PzJudge *self)
{
  const PzRecord *record = pz_judge_find (self, self->board);

  return record != NULL ? record->report : NULL;
}

const char *
pz_judge_get_failure (PzJudge *self)
{
  const PzRecord *record = pz_judge_find (self, self->board);

  return record != NULL ? record->failure : NULL;
}

PzStudy *
pz_judge_new_study (PzJudge *self)
{
  return pz_study_new (self->board, pz_judge_get_report (self));
}

const PzReport *
pz_judge_get_partial (PzJudge *self)
{
  return self->partial;
}

const PzPath *
pz_judge_get_path (PzJudge *self)
{
  return self->path;
}

const GPtrArray *
pz_judge_get_fixes (PzJudge *self)
{
  return self->fixes;
}
