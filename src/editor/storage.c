#include "editor/storage.h"

#include "editor/files.h"
#include "editor/job.h"
#include "editor/properties.h"
#include "editor/reading.h"

/* A program that writes in place needs a moment to finish. */
#define CHECK_AFTER_MS 150

struct _PzStorage
{
  GObject parent_instance;
  PzDocument *document;
  PzJob saving;
  PzJob checking;
  GFileMonitor *monitor;
  guint pause;
  gboolean was_current; /* if not, it was opened as an old version on purpose, and stays one */
  gboolean outdated;
};

typedef struct
{
  PzOrigin *origin;
  PzPack *pack; /* the rest is for saving */
  GFile *target;
  GPtrArray *open_files;
  gboolean forced; /* to overwrite, or to reload */
} Request;

G_DEFINE_FINAL_TYPE (PzStorage, pz_storage, G_TYPE_OBJECT)

static guint saved_signal;
static guint reload_failed_signal;

static Request *
new_request (const PzStorage *self, gboolean forced)
{
  Request *request = g_new0 (Request, 1);

  request->origin = pz_origin_ref (pz_document_get_origin (self->document));
  request->forced = forced;
  return request;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  pz_origin_unref (request->origin);
  g_clear_pointer (&request->pack, pz_pack_unref);
  g_clear_object (&request->target);
  g_clear_pointer (&request->open_files, g_ptr_array_unref);
  g_free (request);
}

/* Returns NULL if the file is unchanged or gone. A pipe cannot be read twice. */
static gpointer
read_if_changed (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  GCancellable *cancellable = pz_worker_budget (worker, 1).cancellable;
  g_autoptr (GPtrArray) files = pz_files_new ();
  g_autoptr (GFileInfo) info = g_file_query_info (
      request->origin->file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR
      || g_strcmp0 (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE),
                    request->origin->etag)
             == 0)
    return NULL;
  g_ptr_array_add (files, g_object_ref (request->origin->file));
  return pz_reading_new (files, NULL, cancellable);
}

static void
finish_checking (gpointer owner, gconstpointer input, gconstpointer result, const GError *error)
{
  PzStorage *self = owner;
  const gboolean forced = ((const Request *) input)->forced;
  const PzReading *reading = result;
  const gboolean wanted =
      forced || (self->was_current && !pz_document_is_modified (self->document));

  self->outdated = reading != NULL && (reading->pack == NULL || !wanted);
  self->was_current |= !self->outdated;
  if (reading != NULL && !self->outdated)
    {
      g_autoptr (PzOrigin) origin = pz_origin_copy (reading->origin);

      pz_origin_add_sources (origin, pz_document_get_origin (self->document)->sources);
      pz_document_reload (self->document, reading->pack, origin);
    }
  pz_properties_notify (self);
  if (forced && reading != NULL && reading->pack == NULL)
    g_signal_emit (self, reload_failed_signal, 0, reading->input->problems);
}

static void
start_checking (PzStorage *self, gboolean forced)
{
  static const PzWork work = {
    .run = read_if_changed,
    .done = finish_checking,
    .free_input = free_request,
    .free_result = (GDestroyNotify) pz_reading_free,
  };

  if (pz_document_get_origin (self->document)->file != NULL && !pz_storage_is_saving (self))
    pz_job_start (&self->checking, &work, new_request (self, forced), self);
}

void
pz_storage_check (PzStorage *self)
{
  if (!self->outdated && !pz_job_is_running (&self->checking))
    start_checking (self, FALSE);
}

void
pz_storage_reload (PzStorage *self)
{
  start_checking (self, TRUE);
}

static void
end_pause (gpointer storage)
{
  PZ_STORAGE (storage)->pause = 0;
  start_checking (storage, FALSE);
}

static void
check_soon (PzStorage *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_once (CHECK_AFTER_MS, end_pause, self);
}

static void
watch_file (PzStorage *self, gboolean is_current)
{
  GFile *file = pz_document_get_origin (self->document)->file;

  self->was_current = is_current;
  self->outdated = FALSE;
  g_clear_object (&self->monitor);
  /* On a share, even starting a monitor would block. */
  if (file != NULL && g_file_is_native (file))
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    pz_editor_follow (self->monitor, check_soon, self);
  start_checking (self, FALSE);
}

static void
follow_loading (PzStorage *self)
{
  pz_job_cancel (&self->saving);
  pz_job_cancel (&self->checking);
  watch_file (self, FALSE);
  pz_properties_notify (self);
}

static gpointer
save (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  char *etag;

  pz_origin_save (request->origin, request->pack, request->target, request->forced,
                  request->open_files, &etag, error);
  return etag;
}

static void
finish_saving (gpointer owner, gconstpointer input, gconstpointer etag, const GError *error)
{
  g_autoptr (PzStorage) self = g_object_ref (owner);
  const Request *request = input;

  if (error == NULL)
    {
      g_autoptr (PzOrigin) origin = pz_origin_copy (pz_document_get_origin (self->document));

      pz_origin_set_saved (origin, request->target, etag);
      pz_document_mark_saved (self->document, request->pack, origin);
      watch_file (self, TRUE);
    }
  pz_properties_notify (self);
  g_signal_emit (self, saved_signal, 0, error);
}

void
pz_storage_save (PzStorage *self, GFile *target, gboolean overwrite, GPtrArray *open_files)
{
  static const PzWork work = {
    .run = save,
    .done = finish_saving,
    .free_input = free_request,
    .free_result = g_free,
  };
  Request *request;

  if (pz_storage_is_saving (self))
    return;
  request = new_request (self, overwrite);
  request->pack = pz_pack_ref (pz_document_get_pack (self->document));
  request->target = g_object_ref (target);
  request->open_files = g_ptr_array_ref (open_files);
  pz_job_cancel (&self->checking);
  pz_job_start (&self->saving, &work, request, self);
  pz_properties_notify (self);
}

gboolean
pz_storage_is_saving (PzStorage *self)
{
  return pz_job_is_running (&self->saving);
}

gboolean
pz_storage_is_outdated (PzStorage *self)
{
  return self->outdated;
}

static void
pz_storage_finalize (GObject *object)
{
  PzStorage *self = PZ_STORAGE (object);

  pz_job_cancel (&self->saving);
  pz_job_cancel (&self->checking);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->monitor);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_storage_parent_class)->finalize (object);
}

static void
pz_storage_class_init (PzStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_storage_finalize;
  pz_property_add_flag (klass, "saving", pz_storage_is_saving);
  pz_property_add_flag (klass, "outdated", pz_storage_is_outdated);
  saved_signal = g_signal_new ("saved", PZ_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_ERROR);
  reload_failed_signal = g_signal_new ("reload-failed", PZ_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
pz_storage_init (PzStorage *self)
{
}

PzStorage *
pz_storage_new (PzDocument *document)
{
  PzStorage *self = g_object_new (PZ_TYPE_STORAGE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "loaded", G_CALLBACK (follow_loading), self,
                           G_CONNECT_SWAPPED);
  return self;
}
