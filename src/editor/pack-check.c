#include "editor/pack-check.h"

#include "batch/duplicates.h"
#include "core/house-rules.h"
#include "editor/job.h"

#define PAUSE_AFTER_EDIT_MS 250

struct _PzPackCheck
{
  GObject parent_instance;
  PzDocument *document;
  PzJob job;
  guint pause;

  PzPack *pack; /* the document's, at the last change */
  PzHouseRules *house_rules;
  PzPack *searched; /* the pack of @duplicates; both NULL at first */
  PzDuplicates *duplicates;
  PzReport *warnings;
};

G_DEFINE_FINAL_TYPE (PzPackCheck, pz_pack_check, G_TYPE_OBJECT)

static guint changed_signal;
static guint revised_signal;

/* Until the next search ends, the last one still speaks for the boards that kept their place, so
 * that their warnings do not blink at every key. */
static gboolean
was_searched (const PzPackCheck *self, guint place)
{
  const PzBoard *board = pz_pack_board (self->pack, place);

  return self->searched != NULL && pz_pack_size (self->searched) == pz_pack_size (self->pack)
         && pz_pack_board (self->searched, place)->puzzle == board->puzzle
         && g_strcmp0 (pz_pack_board (self->searched, place)->id, board->id) == 0;
}

PzReport *
pz_pack_check_warn (PzPackCheck *self, guint place, const PzReport *report)
{
  g_autoptr (PzReport) warned = NULL;

  /* Others may be told of an edit first. */
  if (self->pack != pz_document_get_pack (self->document))
    return pz_report_ref (report);

  warned = was_searched (self, place) ? pz_duplicates_warn (self->duplicates, place, report)
                                      : pz_report_ref (report);
  return pz_house_rules_warn (self->house_rules, pz_pack_board (self->pack, place), warned);
}

static void
announce (PzPackCheck *self)
{
  g_autoptr (PzReport) empty = pz_report_new (NULL);

  g_clear_pointer (&self->warnings, pz_report_unref);
  if (pz_pack_size (self->pack) > 0)
    self->warnings = pz_pack_check_warn (self, pz_document_get_selected (self->document), empty);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
find_duplicates (gconstpointer pack, PzWorker *worker, GError **error)
{
  const PzParallelOptions parallel = { .jobs = 1,
                                       .cancellable = pz_worker_budget (worker, 1).cancellable };

  return pz_duplicates_find (pack, &parallel, error);
}

static void
forget_search (PzPackCheck *self)
{
  g_clear_pointer (&self->searched, pz_pack_unref);
  g_clear_pointer (&self->duplicates, pz_duplicates_unref);
}

static void
keep_duplicates (gpointer owner, gconstpointer pack, gconstpointer duplicates, const GError *error)
{
  PzPackCheck *self = owner;

  forget_search (self);
  self->searched = pz_pack_ref (pack);
  self->duplicates = pz_duplicates_ref (duplicates);
  g_signal_emit (self, revised_signal, 0);
  announce (self);
}

static void
start_search (gpointer data)
{
  static const PzWork work = {
    .run = find_duplicates,
    .done = keep_duplicates,
    .free_input = (GDestroyNotify) pz_pack_unref,
    .free_result = (GDestroyNotify) pz_duplicates_unref,
  };
  PzPackCheck *self = data;

  self->pause = 0;
  pz_job_start (&self->job, &work, pz_pack_ref (self->pack), self);
}

static void
forget_pack (PzPackCheck *self)
{
  pz_job_cancel (&self->job);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->pack, pz_pack_unref);
  g_clear_pointer (&self->house_rules, pz_house_rules_free);
}

static void
follow_document (PzPackCheck *self)
{
  const PzPack *pack = pz_document_get_pack (self->document);

  if (pack != self->pack)
    {
      forget_pack (self);
      self->pack = pz_pack_ref (pack);
      self->house_rules = pz_house_rules_read (pack);
      if (pz_pack_size (pack) > 0)
        self->pause = g_timeout_add_once (PAUSE_AFTER_EDIT_MS, start_search, self);
      g_signal_emit (self, revised_signal, 0);
    }
  announce (self);
}

static void
pz_pack_check_finalize (GObject *object)
{
  PzPackCheck *self = PZ_PACK_CHECK (object);

  forget_pack (self);
  forget_search (self);
  g_clear_pointer (&self->warnings, pz_report_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_pack_check_parent_class)->finalize (object);
}

static void
pz_pack_check_class_init (PzPackCheckClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_pack_check_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_PACK_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  revised_signal = g_signal_new ("revised", PZ_TYPE_PACK_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pz_pack_check_init (PzPackCheck *self)
{
}

PzPackCheck *
pz_pack_check_new (PzDocument *document)
{
  PzPackCheck *self = g_object_new (PZ_TYPE_PACK_CHECK, NULL);

  self->document = g_object_ref (document);
  pz_editor_follow (document, follow_document, self);
  follow_document (self);
  return self;
}

const PzReport *
pz_pack_check_get_warnings (PzPackCheck *self)
{
  return self->warnings != NULL && self->warnings->findings->len > 0 ? self->warnings : NULL;
}
