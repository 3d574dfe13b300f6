#include "editor/repeats.h"

#include "batch/duplicates.h"
#include "editor/job.h"

#define PAUSE_AFTER_EDIT_MS 250

struct _PzRepeats
{
  GObject parent_instance;
  PzDocument *document;
  PzJob job;
  guint pause;
  PzReport *warnings;
};

typedef struct
{
  PzPack *pack;
  guint index;
} Question;

G_DEFINE_FINAL_TYPE (PzRepeats, pz_repeats, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_warnings (PzRepeats *self, const PzReport *report)
{
  g_autoptr (PzReport) old = self->warnings;

  self->warnings = report != NULL && report->findings->len > 0 ? pz_report_ref (report) : NULL;
  if (self->warnings != old)
    g_signal_emit (self, changed_signal, 0);
}

static void
free_question (gpointer question)
{
  pz_pack_unref (((Question *) question)->pack);
  g_free (question);
}

static gpointer
find_warnings (gconstpointer input, PzWorker *worker, GError **error)
{
  const Question *question = input;
  const PzParallelOptions parallel = { .jobs = 1,
                                       .cancellable = pz_worker_budget (worker, 1).cancellable };
  g_autoptr (PzDuplicates) duplicates = pz_duplicates_find (question->pack, &parallel, error);
  g_autoptr (PzReport) empty = pz_report_new (NULL);

  return duplicates != NULL ? pz_duplicates_warn (duplicates, question->index, empty) : NULL;
}

static void
keep_warnings (gpointer owner, gconstpointer input, gconstpointer report, const GError *error)
{
  set_warnings (owner, report);
}

static void
start_search (gpointer data)
{
  static const PzWork work = {
    .run = find_warnings,
    .done = keep_warnings,
    .free_input = free_question,
    .free_result = (GDestroyNotify) pz_report_unref,
  };
  PzRepeats *self = data;
  Question *question = g_new (Question, 1);

  self->pause = 0;
  *question = (Question){ pz_pack_ref (pz_document_get_pack (self->document)),
                          pz_document_get_selected (self->document) };
  pz_job_start (&self->job, &work, question, self);
}

static void
stop_search (PzRepeats *self)
{
  pz_job_cancel (&self->job);
  g_clear_handle_id (&self->pause, g_source_remove);
}

static void
follow_document (PzRepeats *self)
{
  stop_search (self);
  if (pz_document_get_selected (self->document) > 0)
    self->pause = g_timeout_add_once (PAUSE_AFTER_EDIT_MS, start_search, self);
  set_warnings (self, NULL);
}

static void
pz_repeats_finalize (GObject *object)
{
  PzRepeats *self = PZ_REPEATS (object);

  stop_search (self);
  g_clear_pointer (&self->warnings, pz_report_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_repeats_parent_class)->finalize (object);
}

static void
pz_repeats_class_init (PzRepeatsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_repeats_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_REPEATS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pz_repeats_init (PzRepeats *self)
{
}

PzRepeats *
pz_repeats_new (PzDocument *document)
{
  PzRepeats *self = g_object_new (PZ_TYPE_REPEATS, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const PzReport *
pz_repeats_get_warnings (PzRepeats *self)
{
  return self->warnings;
}
