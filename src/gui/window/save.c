/* Saving, and the questions that keep work from being lost. */
#include <glib/gi18n.h>

#include "batch/export-files.h"
#include "formats/file.h"
#include "formats/pack-writer.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/notice.h"
#include "gui/widgets.h"
#include "gui/window/private.h"

typedef struct
{
  PzPack *pack;
  GFile *file;
  char *etag;        /* NULL to replace whatever is there */
  GPtrArray *spared; /* GFile; may be NULL */
} Saving;

static void save_to (PzWindow *self, GFile *file, const char *etag);

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  pz_pack_unref (saving->pack);
  g_object_unref (saving->file);
  g_free (saving->etag);
  g_clear_pointer (&saving->spared, g_ptr_array_unref);
  g_free (saving);
}

static void
save_chosen (gpointer window, GPtrArray *files)
{
  PzWindow *self = window;
  GFile *file = g_ptr_array_index (files, 0);
  PzDocument *document = self->editor->document;

  save_to (self, file,
           pz_document_saves_to (document, file) ? pz_document_get_etag (document) : NULL);
}

static void
save_chosen_and_close (gpointer window, GPtrArray *files)
{
  save_chosen (window, files);
  PZ_WINDOW (window)->close_when_saved = pz_job_is_running (&PZ_WINDOW (window)->saving);
}

static void
choose_target (PzWindow *self, PzChosenFunc chosen)
{
  g_autofree char *stem = pz_window_get_stem (self);

  pz_choose_target (self, _ ("Save Pack"), stem, ".puzzlewright.json", chosen);
}

static AdwMessageDialog *
new_question (PzWindow *self, const char *heading, const char *body, GCallback answer)
{
  AdwMessageDialog *dialog = pz_question_new (GTK_WINDOW (self), heading, body);

  g_signal_connect_object (dialog, "response", answer, self, G_CONNECT_SWAPPED);
  return dialog;
}

static void
answer_conflict (PzWindow *self, const char *response)
{
  if (g_str_equal (response, "replace"))
    save_to (self, pz_document_get_file (self->editor->document), NULL);
  else if (g_str_equal (response, "save-as"))
    choose_target (self, save_chosen);
}

static void
ask_about_conflict (PzWindow *self, GFile *file)
{
  g_autofree char *name = pz_file_short_name (file);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changed since it was opened. Replacing it loses those changes."), name);
  AdwMessageDialog *dialog =
      new_question (self, _ ("File Changed on Disk"), body, G_CALLBACK (answer_conflict));

  adw_message_dialog_add_responses (dialog, "replace", _ ("_Replace"), "save-as", _ ("Save _As…"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gpointer
write_pack (gconstpointer input, PzWorker *worker, GError **error)
{
  const Saving *saving = input;
  g_autoptr (GBytes) json = pz_pack_write_json (saving->pack, error);
  char *etag = NULL;

  if (json != NULL && pz_export_spares_inputs (saving->file, saving->spared, error))
    pz_file_replace (saving->file, json, saving->etag, &etag, NULL, error);
  return etag;
}

static void
set_saving (PzWindow *self, gboolean saving)
{
  pz_action_enable (self, "save", !saving);
  pz_action_enable (self, "save-as", !saving);
  self->close_when_saved = FALSE;
}

static void
finish_saving (gpointer window, gconstpointer input, gconstpointer etag, const GError *error)
{
  PzWindow *self = window;
  const Saving *saving = input;
  const gboolean closing = self->close_when_saved;

  set_saving (self, FALSE);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_conflict (self, saving->file);
  else if (error != NULL)
    pz_notice_present (self, _ ("Could Not Save"), error->message);
  if (error != NULL)
    return;

  pz_document_mark_saved (self->editor->document, saving->pack, saving->file, etag);
  pz_window_remember_file (self, saving->file);
  pz_choose_beside (self, saving->file);
  if (closing)
    gtk_window_close (GTK_WINDOW (self));
}

static void
save_to (PzWindow *self, GFile *file, const char *etag)
{
  static const PzWork work = {
    .run = write_pack,
    .done = finish_saving,
    .free_input = free_saving,
    .free_result = g_free,
  };
  PzDocument *document = self->editor->document;
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){
    pz_pack_ref (pz_document_get_pack (document)),
    g_object_ref (file),
    g_strdup (etag),
    pz_document_saves_to (document, file) ? NULL : pz_window_list_open_files (self),
  };
  set_saving (self, TRUE);
  pz_job_start (&self->saving, &work, saving, self);
}

static void
save_or_choose (PzWindow *self, gboolean then_close)
{
  PzDocument *document = self->editor->document;

  if (pz_document_get_file (document) == NULL)
    {
      choose_target (self, then_close ? save_chosen_and_close : save_chosen);
      return;
    }
  save_to (self, pz_document_get_file (document), pz_document_get_etag (document));
  self->close_when_saved = then_close;
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  save_or_choose (window, FALSE);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  choose_target (window, save_chosen);
}

static void
answer_closing (PzWindow *self, const char *response, GtkWindow *dialog)
{
  if (g_str_equal (response, "save"))
    save_or_choose (self, TRUE);
  else if (g_str_equal (response, "discard"))
    {
      pz_draft_discard (self->draft);
      /* In libadwaita 1.2 the dialog would still use its parent when that is gone. */
      gtk_window_set_transient_for (dialog, NULL);
      gtk_window_destroy (GTK_WINDOW (self));
    }
}

static gboolean
ask_before_closing (PzWindow *self)
{
  g_autofree char *name = pz_window_get_name (self);
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), name);
  AdwMessageDialog *dialog;

  self->close_when_saved = pz_job_is_running (&self->saving);
  if (self->close_when_saved)
    return GDK_EVENT_STOP;
  if (!pz_document_is_modified (self->editor->document))
    return GDK_EVENT_PROPAGATE;

  dialog = new_question (self, _ ("Save Changes?"), body, G_CALLBACK (answer_closing));
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  gtk_window_present (GTK_WINDOW (dialog));
  return GDK_EVENT_STOP;
}

void
pz_window_add_save_actions (PzWindow *self)
{
  static const GActionEntry actions[] = { { "save", save }, { "save-as", save_as } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  /* The last question of all, because Discard asks no other. */
  g_signal_connect_after (self, "close-request", G_CALLBACK (ask_before_closing), NULL);
}
