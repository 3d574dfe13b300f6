#include "editor/background-check.h"

#include "core/check.h"
#include "core/kind.h"
#include "editor/job.h"

/* The selected board has the processor to itself while the designer is drawing. */
#define PAUSE_AFTER_EDIT_MS 120
#define BOARDS_A_BATCH 64
/* A batch is handed in early, so that one slow board does not hold back the verdicts before it. */
#define BATCH_MICROSECONDS (50 * G_TIME_SPAN_MILLISECOND)

struct PzBackgroundCheck
{
  PzDocument *document;
  PzReportCache *cache;
  PzProgressedFunc progressed;
  gpointer owner;
  PzJob job;
  guint pause;
  guint next; /* all boards before it have been checked */
};

typedef struct
{
  PzReport *report;
  GError *error;
  PzRating rating;
} Outcome;

static void resume_after (PzBackgroundCheck *self, guint milliseconds);

static void
clear_outcome (gpointer data)
{
  Outcome *outcome = data;

  g_clear_pointer (&outcome->report, pz_report_unref);
  g_clear_error (&outcome->error);
}

static Outcome
check_board (const PzBoard *board, const PzWorker *worker)
{
  const PzBudget budget = pz_worker_budget (worker, board->effort);
  g_autoptr (PzPath) path = NULL;
  Outcome outcome = { 0 };

  outcome.report = pz_check (board, &budget, &outcome.error);
  if (outcome.report == NULL)
    return outcome;

  path = pz_path_outline (board->puzzle, outcome.report, &budget);
  outcome.rating = pz_path_get_rating (path, board->puzzle->kind);
  return outcome;
}

static gpointer
check_batch (gconstpointer input, PzWorker *worker, GError **error)
{
  const GPtrArray *boards = input;
  const gint64 deadline = g_get_monotonic_time () + BATCH_MICROSECONDS;
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));

  g_array_set_clear_func (outcomes, clear_outcome);
  do
    {
      const Outcome outcome = check_board (g_ptr_array_index (boards, outcomes->len), worker);

      g_array_append_val (outcomes, outcome);
    }
  while (outcomes->len < boards->len && g_get_monotonic_time () < deadline);
  return outcomes;
}

static void
record_batch (gpointer owner, gconstpointer input, gconstpointer result, const GError *error)
{
  PzBackgroundCheck *self = owner;
  const GPtrArray *boards = input;
  const GArray *outcomes = result;

  for (guint i = 0; i < outcomes->len; i++)
    {
      const Outcome *outcome = &g_array_index (outcomes, Outcome, i);
      const PzBoard *board = g_ptr_array_index (boards, i);

      pz_report_cache_note_check (self->cache, board, outcome->report, outcome->error);
      pz_report_cache_note_grade (self->cache, board, outcome->rating);
    }
  if (self->pause == 0)
    resume_after (self, 0);
  self->progressed (self->owner);
}

static const PzWork batch_work = {
  .run = check_batch,
  .done = record_batch,
  .free_input = (GDestroyNotify) g_ptr_array_unref,
  .free_result = (GDestroyNotify) g_array_unref,
};

static gboolean
is_due (const PzBackgroundCheck *self, guint index)
{
  const PzBoard *board = pz_pack_board (pz_document_get_pack (self->document), index);
  const PzRecord *record = pz_report_cache_find (self->cache, board);

  return index != pz_document_get_selected (self->document) && (record == NULL || !record->graded);
}

/* Looks at one batch of boards only, so that a huge pack never holds up a frame. */
static void
take_next_batch (gpointer data)
{
  PzBackgroundCheck *self = data;
  const PzPack *pack = pz_document_get_pack (self->document);
  const guint end = MIN (self->next + BOARDS_A_BATCH, pz_pack_size (pack));
  g_autoptr (GPtrArray) due = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_board_unref);

  self->pause = 0;
  if (pz_job_is_running (&self->job))
    return;

  for (guint i = self->next; i < end; i++)
    if (is_due (self, i))
      g_ptr_array_add (due, pz_board_ref (pz_pack_board (pack, i)));
    else if (due->len == 0)
      self->next = i + 1;

  if (due->len > 0)
    pz_job_start (&self->job, &batch_work, g_steal_pointer (&due), self);
  else if (self->next < pz_pack_size (pack))
    resume_after (self, 1);
  else
    pz_report_cache_prune (self->cache, pack);
}

static void
resume_after (PzBackgroundCheck *self, guint milliseconds)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_once (milliseconds, take_next_batch, self);
}

static void
start_over (PzBackgroundCheck *self)
{
  self->next = 0;
  resume_after (self, PAUSE_AFTER_EDIT_MS);
}

PzBackgroundCheck *
pz_background_check_new (PzDocument *document, PzReportCache *cache, PzProgressedFunc progressed,
                         gpointer owner)
{
  PzBackgroundCheck *self = g_new (PzBackgroundCheck, 1);

  *self = (PzBackgroundCheck){ document, cache, progressed, owner };
  g_signal_connect_swapped (document, "changed", G_CALLBACK (start_over), self);
  start_over (self);
  return self;
}

void
pz_background_check_free (PzBackgroundCheck *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  pz_job_cancel (&self->job);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_free (self);
}
