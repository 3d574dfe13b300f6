#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/files.h"
#include "editor/read-choices.h"
#include "gui/application-windows.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/notice.h"
#include "gui/recent.h"

/* On the window: set while it is to close once saving has succeeded. */
static const char closing_key[] = "pz-closing";

static PzStorage *
get_storage (PzWindow *self)
{
  return pz_window_get_editor (self)->storage;
}

static const PzOrigin *
get_origin (PzWindow *self)
{
  return pz_document_get_origin (pz_window_get_document (self));
}

static void
save_to (PzWindow *self, GFile *file, gboolean overwrite)
{
  g_autoptr (GPtrArray) open_files = pz_application_list_open_files ();

  pz_storage_save (get_storage (self), file, overwrite, open_files);
}

static void
save_chosen (gpointer window, GPtrArray *files)
{
  save_to (window, g_ptr_array_index (files, 0), FALSE);
}

static void
save_chosen_and_close (gpointer window, GPtrArray *files)
{
  g_object_set_data (window, closing_key, window);
  save_chosen (window, files);
}

static void
choose_target (PzWindow *self, PzChosenFunc chosen)
{
  pz_window_choose_target (self, _ ("Save Pack"), ".puzzlewright.json", chosen);
}

static void
answer_about_shape (PzWindow *self, const char *response)
{
  const gboolean closing = g_object_get_data (G_OBJECT (self), closing_key) != NULL;

  if (g_str_equal (response, "save") && get_origin (self)->in_place)
    {
      pz_read_choices_store_consent (get_origin (self)->file);
      save_to (self, get_origin (self)->file, FALSE);
      return;
    }
  g_object_set_data (G_OBJECT (self), closing_key, NULL);
  if (g_str_equal (response, "save-as"))
    choose_target (self, closing ? save_chosen_and_close : save_chosen);
}

static void
ask_about_shape (PzWindow *self)
{
  g_autofree char *name = pz_file_short_name (get_origin (self)->file);
  g_autofree char *body = g_strdup_printf (
      _ ("In “%s”, only what you changed is rewritten, and all else stays as it is."), name);
  AdwMessageDialog *dialog =
      pz_question_new (GTK_WINDOW (self), _ ("Save in the File’s Own Shape?"), body);

  pz_question_add (dialog, "save-as", _ ("Save as a _Pack…"), ADW_RESPONSE_DEFAULT);
  pz_question_add (dialog, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answer_about_shape), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_or_choose (PzWindow *self, gboolean then_close)
{
  if (!get_origin (self)->in_place)
    {
      choose_target (self, then_close ? save_chosen_and_close : save_chosen);
      return;
    }
  if (pz_origin_is_pack_file (get_origin (self))
      || pz_read_choices_allow_saving (get_origin (self)->file))
    save_to (self, get_origin (self)->file, FALSE);
  else
    ask_about_shape (self);
  g_object_set_data (G_OBJECT (self), closing_key, then_close ? self : NULL);
}

static void
answer (PzWindow *self, const char *response)
{
  if (g_str_equal (response, "replace"))
    save_to (self, get_origin (self)->file, TRUE);
  else if (g_str_equal (response, "save-as"))
    choose_target (self, save_chosen);
  else if (g_str_equal (response, "save"))
    save_or_choose (self, TRUE);
  else if (g_str_equal (response, "discard"))
    {
      pz_draft_discard (pz_window_get_draft (self));
      gtk_window_destroy (GTK_WINDOW (self));
    }
}

static void
ask (PzWindow *self, AdwMessageDialog *dialog)
{
  g_signal_connect_object (dialog, "response", G_CALLBACK (answer), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static AdwMessageDialog *
new_conflict_question (PzWindow *self)
{
  g_autofree char *name = pz_file_short_name (get_origin (self)->file);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changed since it was opened. Replacing it loses those changes."), name);
  AdwMessageDialog *dialog = pz_question_new (GTK_WINDOW (self), _ ("File Changed on Disk"), body);

  pz_question_add (dialog, "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  return dialog;
}

static void
finish_saving (PzWindow *self, const GError *error)
{
  const gboolean closing = g_object_steal_data (G_OBJECT (self), closing_key) != NULL;

  if (error != NULL)
    {
      AdwMessageDialog *dialog =
          g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)
              ? new_conflict_question (self)
              : pz_question_new (GTK_WINDOW (self), _ ("Could Not Save"), error->message);

      adw_message_dialog_add_response (dialog, "save-as",
                                       get_origin (self)->mapping != NULL ? _ ("Save as a _Pack…")
                                                                          : _ ("Save _As…"));
      ask (self, dialog);
      return;
    }
  pz_recent_add (get_origin (self)->file);
  pz_choose_beside (self, get_origin (self)->file);
  if (closing)
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
ask_before_closing (PzWindow *self)
{
  g_autofree char *name = pz_document_get_name (pz_window_get_document (self));
  g_autofree char *shown = pz_excerpt (name, strlen (name));
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), shown);
  AdwMessageDialog *dialog;

  if (pz_storage_is_saving (get_storage (self)))
    {
      g_object_set_data (G_OBJECT (self), closing_key, self);
      return GDK_EVENT_STOP;
    }
  if (!pz_document_is_modified (pz_window_get_document (self)))
    return GDK_EVENT_PROPAGATE;

  dialog = pz_question_new (GTK_WINDOW (self), _ ("Save Changes?"), body);
  pz_question_add (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  pz_question_add (dialog, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  ask (self, dialog);
  return GDK_EVENT_STOP;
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
save_all (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GPtrArray) documents = pz_application_list_documents ();

  pz_application_save_all (documents);
}

static void
reload (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_storage_reload (get_storage (window));
}

static void
tell_reload_failure (PzWindow *self, const GPtrArray *problems)
{
  pz_notice_add_problems (
      pz_notice_present (self, _ ("No Boards Could Be Read"), _ ("Nothing was changed.")),
      problems);
}

void
pz_add_save_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "save", save }, { "save-as", save_as }, { "save-all", save_all }, { "reload", reload }
  };

  pz_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_object_bind_property (get_storage (self), "saving",
                            g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].name),
                            "enabled", G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (get_storage (self), "saved", G_CALLBACK (finish_saving), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_storage (self), "reload-failed", G_CALLBACK (tell_reload_failure),
                           self, G_CONNECT_SWAPPED);
  /* The last question of all, because Discard asks no other. */
  g_signal_connect_after (self, "close-request", G_CALLBACK (ask_before_closing), NULL);
}
