#include "editor/live-check.h"

#include "core/authoring.h"
#include "core/check.h"
#include "editor/background-check.h"
#include "editor/job.h"

/* Most analyses cost more than the check, so they wait until editing pauses. */
#define PAUSE_BEFORE_ANALYSIS_MS 80

/* The result of an analysis, which those that come after it share. Reference-counted. */
typedef struct
{
  gpointer data;
  GDestroyNotify free_data;
} Result;

/* An analysis that has been asked for. */
typedef struct
{
  PzLiveCheck *live_check;
  const PzAnalysis *analysis;
  PzJob job;
  Result *result;
} Entry;

/* What a worker is given. It owns its members. */
typedef struct
{
  const PzAnalysis *analysis;
  PzBoard *board;
  PzReport *report;
  PzConstraints constraints;
  Result *earlier;
} Request;

struct _PzLiveCheck
{
  GObject parent_instance;
  PzDocument *document;
  PzReportCache *cache;
  PzBackgroundCheck *background_check;

  PzBoard *board; /* which all that follows is about */
  PzConstraints constraints;
  PzJob checking;
  PzReport *partial;
  guint pause;
  GHashTable *analyses; /* PzAnalysis to Entry */
};

G_DEFINE_FINAL_TYPE (PzLiveCheck, pz_live_check, G_TYPE_OBJECT)

static guint changed_signal;
static guint recorded_signal;

static void
announce_record (gpointer self)
{
  g_signal_emit (self, recorded_signal, 0);
}

static void
announce_change (PzLiveCheck *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
clear_result (gpointer data)
{
  const Result *result = data;

  result->free_data (result->data);
}

static void
release_result (gpointer result)
{
  if (result != NULL)
    g_atomic_rc_box_release_full (result, clear_result);
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  pz_job_cancel (&entry->job);
  release_result (entry->result);
  g_free (entry);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  pz_board_unref (request->board);
  pz_report_unref (request->report);
  pz_constraints_clear (&request->constraints);
  release_result (request->earlier);
  g_free (request);
}

static gpointer
analyse (gconstpointer data, PzWorker *worker, GError **error)
{
  const Request *request = data;
  const PzBudget budget = pz_worker_budget (worker, request->board->effort);
  const PzAnalysisInput input = { request->board, request->report, &request->constraints,
                                  request->earlier != NULL ? request->earlier->data : NULL,
                                  &budget };
  Result *result = g_atomic_rc_box_new (Result);

  *result = (Result){ request->analysis->run (&input), request->analysis->free_result };
  return result;
}

static void start_what_is_due (PzLiveCheck *self);

static void
keep_result (gpointer owner, gconstpointer request, gconstpointer result, const GError *error)
{
  Entry *entry = owner;
  PzLiveCheck *self = entry->live_check;

  entry->result = g_atomic_rc_box_acquire ((gpointer) result);
  start_what_is_due (self);
  if (entry->analysis == &pz_path_analysis)
    {
      const PzPath *path = entry->result->data;
      const PzRecord *record = pz_report_cache_find (self->cache, self->board);
      const gboolean is_news = record != NULL && !record->graded;

      pz_report_cache_note_grade (self->cache, self->board,
                                  pz_path_get_rating (path, self->board->puzzle->kind));
      /* If the next edit breaks the board, its fixes are measured against this. */
      if (pz_report_verdict (pz_live_check_get_report (self)) == PZ_VERDICT_APPROVED
          && pz_live_check_get_invitation (self) == NULL)
        self->constraints.former_grade = path->grade;
      if (is_news)
        announce_record (self);
    }
  announce_change (self);
}

static const PzWork analysis_work = {
  .run = analyse,
  .done = keep_result,
  .free_input = free_request,
  .free_result = release_result,
};

static void
start_if_due (gpointer analysis, gpointer value, gpointer data)
{
  PzLiveCheck *self = data;
  Entry *entry = value;
  const Entry *earlier = g_hash_table_lookup (self->analyses, entry->analysis->after);
  const PzReport *report = pz_live_check_get_report (self);
  Request *request;

  if (entry->result != NULL || pz_job_is_running (&entry->job) || report == NULL
      || (self->pause != 0 && !entry->analysis->prompt)
      || (earlier != NULL && earlier->result == NULL))
    return;

  request = g_new (Request, 1);
  *request =
      (Request){ analysis, pz_board_ref (self->board), pz_report_ref (report), self->constraints,
                 earlier != NULL ? g_atomic_rc_box_acquire (earlier->result) : NULL };
  if (request->constraints.locked != NULL)
    g_array_ref (request->constraints.locked);
  pz_job_start (&entry->job, &analysis_work, request, entry);
}

static void
start_what_is_due (PzLiveCheck *self)
{
  g_hash_table_foreach (self->analyses, start_if_due, self);
}

static void
end_pause (gpointer self)
{
  PZ_LIVE_CHECK (self)->pause = 0;
  start_what_is_due (self);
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
  self->pause = g_timeout_add_once (PAUSE_BEFORE_ANALYSIS_MS, end_pause, self);
  start_what_is_due (self);
  announce_change (self);
  announce_record (self);
}

static const PzWork check_work = {
  .run = check,
  .progress = keep_partial,
  .done = keep_report,
  .free_input = (GDestroyNotify) pz_board_unref,
  .free_update = (GDestroyNotify) pz_report_unref,
  .free_result = (GDestroyNotify) pz_report_unref,
};

static void
forget_board (PzLiveCheck *self)
{
  pz_job_cancel (&self->checking);
  g_hash_table_remove_all (self->analyses);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->board, pz_board_unref);
  g_clear_pointer (&self->partial, pz_report_unref);
  pz_constraints_clear (&self->constraints);
}

static void
follow_document (PzLiveCheck *self)
{
  const PzBoard *board = pz_document_get_board (self->document);
  PzConstraints constraints = pz_constraints_read (board, pz_document_get_pack (self->document));

  if (board != NULL && self->board != NULL && pz_board_checks_alike (board, self->board)
      && pz_constraints_equal (&constraints, &self->constraints))
    {
      pz_constraints_clear (&constraints);
      return;
    }

  if (board != NULL && self->board != NULL && g_strcmp0 (board->id, self->board->id) == 0)
    constraints.former_grade = self->constraints.former_grade;
  forget_board (self);
  self->constraints = constraints;
  if (board != NULL)
    {
      self->board = pz_board_ref (board);
      if (pz_report_cache_find (self->cache, board) == NULL)
        pz_job_start (&self->checking, &check_work, pz_board_ref (board), self);
      /* The list of boards needs the grade. */
      pz_live_check_ask (self, &pz_path_analysis);
    }
  announce_change (self);
}

static void
pz_live_check_finalize (GObject *object)
{
  PzLiveCheck *self = PZ_LIVE_CHECK (object);

  forget_board (self);
  g_hash_table_unref (self->analyses);
  pz_background_check_free (self->background_check);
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
  self->analyses = g_hash_table_new_full (NULL, NULL, NULL, free_entry);
}

PzLiveCheck *
pz_live_check_new (PzDocument *document)
{
  PzLiveCheck *self = g_object_new (PZ_TYPE_LIVE_CHECK, NULL);

  self->document = g_object_ref (document);
  self->background_check = pz_background_check_new (document, self->cache, announce_record, self);
  pz_editor_follow (document, follow_document, self);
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

const PzReport *
pz_live_check_get_partial (PzLiveCheck *self)
{
  return self->partial;
}

const char *
pz_live_check_get_invitation (PzLiveCheck *self)
{
  const PzReport *report = pz_live_check_get_report (self);

  return report != NULL ? report->kind->authoring->invite (self->board->puzzle, report) : NULL;
}

const PzConstraints *
pz_live_check_get_constraints (PzLiveCheck *self)
{
  return &self->constraints;
}

gconstpointer
pz_live_check_ask (PzLiveCheck *self, const PzAnalysis *analysis)
{
  Entry *entry = g_hash_table_lookup (self->analyses, analysis);

  if (entry == NULL)
    {
      if (analysis->after != NULL)
        pz_live_check_ask (self, analysis->after);
      entry = g_new (Entry, 1);
      *entry = (Entry){ self, analysis };
      g_hash_table_insert (self->analyses, (gpointer) analysis, entry);
      start_if_due ((gpointer) analysis, entry, self);
    }
  return entry->result != NULL ? entry->result->data : NULL;
}
