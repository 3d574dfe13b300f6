/* Offering the drafts that a crash left behind. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "gui/dialogs/notice.h"
#include "gui/window/private.h"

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
  PzWindow *room = orphan->file != NULL ? pz_window_find_saving_to (self, orphan->file) : NULL;

  if (room == NULL || !pz_document_is_untouched (room->editor->document))
    room = pz_window_find_room (self);
  pz_draft_resume (room->draft, orphan);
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
  g_autofree char *file = orphan->file != NULL ? pz_file_short_name (orphan->file) : NULL;
  g_autofree char *boards = g_strdup_printf (ngettext ("%u board", "%u boards", size), size);
  const char *name = pz_text_is_empty (orphan->pack->title) ? file : orphan->pack->title;

  pz_notice_add (notice, name != NULL ? name : _ ("Untitled Pack"), boards);
}

static void
offer (gpointer window, gconstpointer input, gconstpointer result, const GError *error)
{
  GPtrArray *orphans = (GPtrArray *) result;
  AdwMessageDialog *dialog;

  if (orphans->len == 0)
    return;

  dialog = ADW_MESSAGE_DIALOG (pz_notice_present (
      window, _ ("Restore Unsaved Work?"), _ ("Puzzlewright ended before these were saved.")));
  for (guint i = 0; i < orphans->len; i++)
    describe (PZ_NOTICE (dialog), g_ptr_array_index (orphans, i));

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Later"));
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "restore", _ ("_Restore"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "restore", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "restore");
  g_object_set_data_full (G_OBJECT (dialog), orphans_key, g_ptr_array_ref (orphans),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answer), window, G_CONNECT_SWAPPED);
}

void
pz_window_offer_drafts (PzWindow *self)
{
  static const PzWork work = { .run = find_orphans,
                               .done = offer,
                               .free_result = (GDestroyNotify) g_ptr_array_unref };

  pz_job_start (&self->recovering, &work, NULL, self);
}

static void
tell_failure (PzWindow *self, const char *message)
{
  pz_window_toast (self, _ ("Unsaved work is not safe from a crash: %s"), message);
}

void
pz_window_watch_draft (PzWindow *self)
{
  g_signal_connect_object (self->draft, "failed", G_CALLBACK (tell_failure), self,
                           G_CONNECT_SWAPPED);
}
