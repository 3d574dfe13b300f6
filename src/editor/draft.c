#include "editor/draft.h"

#include "editor/job.h"

/* Counted from the first edit and not the last, so that steady drawing is kept too. */
#define WRITE_AFTER_MS 500

struct _PzDraft
{
  GObject parent_instance;
  PzDocument *document;
  PzDraftFolder *folder;
  PzPack *stored; /* what the folder was last asked to hold */
  PzJob writing;  /* never cancelled, so that writes keep their order */
  guint timer;
  gboolean discarded;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (PzDraft, pz_draft, G_TYPE_OBJECT)

static guint failed_signal;

static void follow_document (PzDraft *self);

static const PzPack *
get_unsaved (const PzDraft *self)
{
  if (self->discarded || !pz_document_is_modified (self->document))
    return NULL;
  return pz_document_get_pack (self->document);
}

static gpointer
store (gconstpointer content, PzWorker *worker, GError **error)
{
  pz_draft_store (content, error);
  return NULL;
}

static void
finish_storing (gpointer owner, gconstpointer input, gconstpointer result, const GError *error)
{
  g_autoptr (PzDraft) self = owner;

  if (error != NULL && !self->failing)
    g_signal_emit (self, failed_signal, 0, error->message);
  self->failing = error != NULL;
  follow_document (self);
}

static const PzWork store_work = {
  .run = store,
  .done = finish_storing,
  .free_input = (GDestroyNotify) pz_draft_content_free,
};

static void
start_storing (gpointer data)
{
  PzDraft *self = data;
  const PzPack *pack = get_unsaved (self);
  PzDraftContent *content = g_new0 (PzDraftContent, 1);

  self->timer = 0;
  g_clear_pointer (&self->stored, pz_pack_unref);
  content->folder = pz_draft_folder_ref (self->folder);
  if (pack != NULL)
    {
      self->stored = pz_pack_ref (pack);
      content->pack = pz_pack_ref (pack);
      g_set_object (&content->file, pz_document_get_file (self->document));
      content->etag = g_strdup (pz_document_get_etag (self->document));
    }
  pz_job_start (&self->writing, &store_work, content, g_object_ref (self));
}

static void
follow_document (PzDraft *self)
{
  const PzPack *unsaved = get_unsaved (self);

  if (unsaved == NULL)
    g_clear_handle_id (&self->timer, g_source_remove);
  if (unsaved == self->stored || self->timer != 0 || pz_job_is_running (&self->writing))
    return;

  if (unsaved == NULL)
    start_storing (self);
  else
    self->timer = g_timeout_add_once (WRITE_AFTER_MS, start_storing, self);
}

static void
pz_draft_finalize (GObject *object)
{
  PzDraft *self = PZ_DRAFT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->stored, pz_pack_unref);
  pz_draft_folder_unref (self->folder);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_draft_parent_class)->finalize (object);
}

static void
pz_draft_class_init (PzDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_draft_finalize;
  failed_signal = g_signal_new ("failed", PZ_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pz_draft_init (PzDraft *self)
{
  self->folder = pz_draft_folder_new ();
}

PzDraft *
pz_draft_new (PzDocument *document)
{
  PzDraft *self = g_object_new (PZ_TYPE_DRAFT, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
pz_draft_resume (PzDraft *self, const PzDraftContent *orphan)
{
  pz_draft_folder_unref (self->folder);
  self->folder = pz_draft_folder_ref (orphan->folder);
  self->stored = pz_pack_ref (orphan->pack);
  pz_document_load (self->document, orphan->pack, orphan->file, orphan->etag, TRUE);
}

void
pz_draft_discard (PzDraft *self)
{
  self->discarded = TRUE;
  follow_document (self);
}
