#include "editor/live-check.h"

#include "core/check.h"
#include "core/kind.h"
#include "editor/background-check.h"

/* The path and the fixes cost more than the check, so they wait until the hand rests. */
#define PAUSE_BEFORE_ANALYSIS_MS 80

struct _PzLiveCheck
{
  GObject parent_instance;
  PzDocument *document;
  PzReportCache *cache;
  PzBackgroundCheck *background_check;

  PzBoard *board; /* which all that follows is about */
  PzJob checking;
  PzJob deducing;
  PzJob repairing;
  guint pause;
  PzReport *partial;
  PzPath *path;
  GPtrArray *fixes;
};

G_DEFINE_FINAL_TYPE (PzLiveCheck, pz_live_check, G_TYPE_OBJECT)

static guint changed_signal;
static guint recorded_signal;

static void
announce_record (PzLiveCheck *self)
{
  g_signal_emit (self, recorded_signal, 0);
}

static void
announce_change (PzLiveCheck *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
deduce (gconstpointer input, PzWorker *worker, GError **error)
{
  const PzCheckedBoard *checked = input;
  const PzBudget budget = pz_checked_board_budget (checked, worker);

  return checked->board->puzzle->kind->deduce (checked->board->puzzle, checked->report, &budget);
}

static void
keep_path (gpointer owner, gconstpointer input, gconstpointer path, const GError *error)
{
  PzLiveCheck *self = owner;

  self->path = pz_path_ref (path);
  pz_report_cache_note_grade (self->cache, self->board, self->path->grade, self->path->score);
  announce_change (self);
  announce_record (self);
}

static const PzWork deduce_work = {
  .run = deduce,
  .done = keep_path,
  .free_input = (GDestroyNotify) pz_checked_board_free,
  .free_result = (GDestroyNotify) pz_path_unref,
};

static gpointer
repair (gconstpointer input, PzWorker *worker, GError **error)
{
  const PzCheckedBoard *checked = input;
  const PzBudget budget = pz_checked_board_budget (checked, worker);

  return pz_fixes_find (checked->board->puzzle, checked->report, &budget);
}

static void
keep_fixes (gpointer owner, gconstpointer input, gconstpointer fixes, const GError *error)
{
  PzLiveCheck *self = owner;

  self->fixes = g_ptr_array_ref ((GPtrArray *) fixes);
  announce_change (self);
}

static const PzWork repair_work = {
  .run = repair,
  .done = keep_fixes,
  .free_input = (GDestroyNotify) pz_checked_board_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

static void
start_analysis (gpointer data)
{
  PzLiveCheck *self = data;

  self->pause = 0;
  if (pz_live_check_get_report (self) == NULL)
    return;
  pz_job_start (&self->deducing, &deduce_work, pz_live_check_new_checked_board (self), self);
  if (pz_report_verdict (pz_live_check_get_report (self)) == PZ_VERDICT_REJECTED)
    pz_job_start (&self->repairing, &repair_work, pz_live_check_new_checked_board (self), self);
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
  PzLiveCheck *self = owner;

  g_clear_pointer (&self->partial, pz_report_unref);
  self->partial = pz_report_ref (partial);
  announce_change (self);
}

static void
keep_report (gpointer owner, gconstpointer board, gconstpointer report, const GError *error)
{
  PzLiveCheck *self = owner;

  g_clear_pointer (&self->partial, pz_report_unref);
  pz_report_cache_note_check (self->cache, board, report, error);
  self->pause = g_timeout_add_once (PAUSE_BEFORE_ANALYSIS_MS, start_analysis, self);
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
forget_board (PzLiveCheck *self)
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
follow_document (PzLiveCheck *self)
{
  const PzBoard *board = pz_document_get_board (self->document);

  if (board != NULL && self->board != NULL && pz_board_checks_alike (board, self->board))
    return;

  forget_board (self);
  if (board != NULL)
    {
      self->board = pz_board_ref (board);
      if (pz_report_cache_find (self->cache, board) == NULL)
        pz_job_start (&self->checking, &check_work, pz_board_ref (board), self);
      else
        start_analysis (self);
    }
  announce_change (self);
}

static void
pz_live_check_finalize (GObject *object)
{
  PzLiveCheck *self = PZ_LIVE_CHECK (object);

  forget_board (self);
  g_object_unref (self->background_check);
  pz_report_cache_free (self->cache);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_live_check_parent_class)->finalize (object);
}

static void
pz_live_check_class_init (PzLiveCheckClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_live_check_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_LIVE_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  recorded_signal = g_signal_new ("recorded", PZ_TYPE_LIVE_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pz_live_check_init (PzLiveCheck *self)
{
  self->cache = pz_report_cache_new ();
}

PzLiveCheck *
pz_live_check_new (PzDocument *document)
{
  PzLiveCheck *self = g_object_new (PZ_TYPE_LIVE_CHECK, NULL);

  self->document = g_object_ref (document);
  self->background_check = pz_background_check_new (document, self->cache);
  g_signal_connect_object (self->background_check, "progressed", G_CALLBACK (announce_record), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  follow_document (self);
  return self;
}

const PzRecord *
pz_live_check_find (PzLiveCheck *self, const PzBoard *board)
{
  return board != NULL ? pz_report_cache_find (self->cache, board) : NULL;
}

const PzReport *
pz_live_check_get_report (PzLiveCheck *self)
{
  const PzRecord *record = pz_live_check_find (self, self->board);

  return record != NULL ? record->report : NULL;
}

const char *
pz_live_check_get_failure (PzLiveCheck *self)
{
  const PzRecord *record = pz_live_check_find (self, self->board);

  return record != NULL ? record->failure : NULL;
}

PzCheckedBoard *
pz_live_check_new_checked_board (PzLiveCheck *self)
{
  return pz_checked_board_new (self->board, pz_live_check_get_report (self));
}

const PzReport *
pz_live_check_get_partial (PzLiveCheck *self)
{
  return self->partial;
}

const PzPath *
pz_live_check_get_path (PzLiveCheck *self)
{
  return self->path;
}

const GPtrArray *
pz_live_check_get_fixes (PzLiveCheck *self)
{
  return self->fixes;
}
