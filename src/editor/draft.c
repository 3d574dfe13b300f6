#include "editor/draft.h"

#include "core/text.h"
#include "editor/job.h"
#include "editor/properties.h"

/* Counted from the first edit and not the last, so that steady drawing is kept too. */
#define WRITE_AFTER_MS 500
#define RETRY_AFTER_MS 2000

struct _PzDraft
{
  GObject parent_instance;
  PzDocument *document;
  PzDraftFolder *folder;
  PzPack *stored; /* what the folder was last asked to hold */
  PzOrigin *stored_origin;
  guint serial;
  PzJob writing; /* never cancelled, so that writes keep their order */
  guint timer;
  gboolean discarded;
  char *failure;
};

G_DEFINE_FINAL_TYPE (PzDraft, pz_draft, G_TYPE_OBJECT)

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

  pz_text_replace (&self->failure, error != NULL ? error->message : NULL);
  pz_properties_notify (self);
  follow_document (self);
}

static const PzWork store_work = {
  .run = store,
  .done = finish_storing,
  .free_input = (GDestroyNotify) pz_draft_content_free,
};

static void
note_stored (PzDraft *self, const PzPack *pack, const PzOrigin *origin)
{
  g_clear_pointer (&self->stored, pz_pack_unref);
  g_clear_pointer (&self->stored_origin, pz_origin_unref);
  self->stored = pack != NULL ? pz_pack_ref (pack) : NULL;
  self->stored_origin = pz_origin_ref (origin);
}

static PzDraftContent *
new_content (PzDraft *self)
{
  const PzPack *pack = get_unsaved (self);
  const PzOrigin *origin = pz_document_get_origin (self->document);
  PzDraftContent *content = g_new (PzDraftContent, 1);

  *content = (PzDraftContent){ pz_draft_folder_ref (self->folder),
                               pack != NULL ? pz_pack_ref (pack) : NULL, pz_origin_ref (origin),
                               ++self->serial };
  note_stored (self, pack, origin);
  return content;
}

static void
start_storing (gpointer data)
{
  PzDraft *self = data;

  self->timer = 0;
  pz_job_start (&self->writing, &store_work, new_content (self), g_object_ref (self));
}

static gboolean
is_up_to_date (const PzDraft *self)
{
  return self->failure == NULL && get_unsaved (self) == self->stored
         && (self->stored == NULL
             || self->stored_origin == pz_document_get_origin (self->document));
}

static void
follow_document (PzDraft *self)
{
  const PzPack *unsaved = get_unsaved (self);

  if (unsaved == NULL)
    g_clear_handle_id (&self->timer, g_source_remove);
  if (is_up_to_date (self) || self->timer != 0 || pz_job_is_running (&self->writing))
    return;

  if (unsaved == NULL)
    start_storing (self);
  else
    self->timer = g_timeout_add_once (self->failure != NULL ? RETRY_AFTER_MS : WRITE_AFTER_MS,
                                      start_storing, self);
}

static char *
get_failure (PzDraft *self)
{
  return g_strdup (self->failure);
}

static void
pz_draft_finalize (GObject *object)
{
  PzDraft *self = PZ_DRAFT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->stored, pz_pack_unref);
  g_clear_pointer (&self->stored_origin, pz_origin_unref);
  g_free (self->failure);
  pz_draft_folder_unref (self->folder);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_draft_parent_class)->finalize (object);
}

static void
pz_draft_class_init (PzDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_draft_finalize;
  pz_property_add_text (klass, "failure", get_failure);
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
  pz_editor_follow (document, follow_document, self);
  return self;
}

void
pz_draft_resume (PzDraft *self, const PzDraftContent *orphan)
{
  pz_draft_folder_unref (self->folder);
  self->folder = pz_draft_folder_ref (orphan->folder);
  note_stored (self, orphan->pack, orphan->origin);
  pz_document_load (self->document, orphan->pack, orphan->origin, TRUE);
}

void
pz_draft_flush (PzDraft *self)
{
  g_autoptr (GError) error = NULL;
  PzDraftContent *content;

  if (is_up_to_date (self) && !pz_job_is_running (&self->writing))
    return;
  content = new_content (self);
  if (!pz_draft_store (content, &error))
    g_printerr ("%s\n", error->message);
  pz_draft_content_free (content);
}

void
pz_draft_discard (PzDraft *self)
{
  self->discarded = TRUE;
  follow_document (self);
}
