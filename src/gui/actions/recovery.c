#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/files.h"
#include "gui/application-windows.h"
#include "gui/dialogs/notice.h"

static const char orphans_key[] = "pz-orphans";

static gpointer
find_orphans (gconstpointer input, PzWorker *worker, GError **error)
{
  return pz_draft_find_orphans ();
}

static void
discard (const PzDraftContent *orphan)
{
  pz_draft_store (&(const PzDraftContent){ .folder = orphan->folder }, NULL);
}

/* After a crash, the editor is often started on the very file that the draft was meant for. */
static void
restore (PzWindow *self, const PzDraftContent *orphan)
{
  PzWindow *window =
      orphan->origin->in_place ? pz_application_find_saving_to (orphan->origin->file) : NULL;

  if (window == NULL || !pz_document_is_untouched (pz_window_get_document (window)))
    window = pz_application_present_blank (self);
  pz_draft_resume (pz_window_get_draft (window), orphan);
}

static void
answer (PzWindow *self, const char *response, GObject *dialog)
{
  const GPtrArray *orphans = g_object_get_data (dialog, orphans_key);

  for (guint i = 0; i < orphans->len; i++)
    if (g_str_equal (response, "restore"))
      restore (self, g_ptr_array_index (orphans, i));
    else if (g_str_equal (response, "discard"))
      discard (g_ptr_array_index (orphans, i));
}

static void
describe (PzNotice *notice, const PzDraftContent *orphan)
{
  const guint size = pz_pack_size (orphan->pack);
  g_autofree char *file =
      orphan->origin->file != NULL ? pz_file_short_name (orphan->origin->file) : NULL;
  g_autofree char *boards = g_strdup_printf (ngettext ("%u board", "%u boards", size), size);
  const char *title = orphan->pack->title;
  g_autofree char *name =
      pz_text_is_empty (title) ? g_strdup (file) : pz_excerpt (title, strlen (title));

  pz_notice_add (notice, name != NULL ? name : _ ("Untitled Pack"), boards);
}

static void
offer (gpointer window, gconstpointer input, gconstpointer result, const GError *error)
{
  GPtrArray *orphans = (GPtrArray *) result;
  AdwMessageDialog *dialog;

  if (orphans->len == 0)
    return;

  dialog = ADW_MESSAGE_DIALOG (pz_notice_new (window, _ ("Restore Unsaved Work?"),
                                              _ ("Puzzlewright ended before these were saved.")));
  for (guint i = 0; i < orphans->len; i++)
    describe (PZ_NOTICE (dialog), g_ptr_array_index (orphans, i));

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Later"));
  pz_question_add (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  pz_question_add (dialog, "restore", _ ("_Restore"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), orphans_key, g_ptr_array_ref (orphans),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answer), window, G_CONNECT_SWAPPED);
  /* A row would take the focus, and with it Enter. */
  gtk_widget_set_can_focus (adw_message_dialog_get_extra_child (dialog), FALSE);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
pz_offer_drafts (PzWindow *self)
{
  static const PzWork work = { .run = find_orphans,
                               .done = offer,
                               .free_result = (GDestroyNotify) g_ptr_array_unref };
  PzJob *job = g_new0 (PzJob, 1);

  g_object_set_data_full (G_OBJECT (self), "pz-recovering", job, g_free);
  g_signal_connect_swapped (self, "destroy", G_CALLBACK (pz_job_cancel), job);
  pz_job_start (job, &work, NULL, self);
}
