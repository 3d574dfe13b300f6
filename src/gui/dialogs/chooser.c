#include "gui/dialogs/chooser.h"

#include <glib/gi18n.h>

#include "editor/files.h"
#include "gui/dialogs/notice.h"
#include "gui/portal.h"

#define LONGEST_STEM 60

/* A native dialog belongs to nobody, so the widget that asked holds it under this key. */
static const char chooser_key[] = "pz-chooser";

static const char choices_key[] = "pz-chooser-choices";
static const char neighbour_key[] = "pz-chooser-neighbour";

typedef struct
{
  GtkFileChooserNative *dialog;
  gpointer widget;
  PzChosenFunc chosen;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (request->dialog));
  g_object_unref (request->dialog);
  g_free (request);
}

/* From each PzChosenFunc of @widget to the GFile that it last received. */
static GHashTable *
get_last_choices (gpointer widget)
{
  if (g_object_get_data (widget, choices_key) == NULL)
    g_object_set_data_full (widget, choices_key,
                            g_hash_table_new_full (NULL, NULL, NULL, g_object_unref),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (widget, choices_key);
}

static void
start_beside (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) folder = file != NULL ? pz_portal_get_chooser_folder (file) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
}

static void
respond (GtkFileChooser *dialog, int response, const Request *pending)
{
  const Request request = *pending;
  g_autoptr (GPtrArray) files = pz_files_new ();

  if (response == GTK_RESPONSE_ACCEPT)
    {
      g_autoptr (GListModel) chosen = gtk_file_chooser_get_files (dialog);

      for (guint i = 0; i < g_list_model_get_n_items (chosen); i++)
        {
          g_ptr_array_add (files, g_list_model_get_item (chosen, i));
          pz_portal_mark_lasting (g_ptr_array_index (files, i));
        }
    }
  g_object_set_data (request.widget, chooser_key, NULL);
  if (files->len == 0 && response == GTK_RESPONSE_ACCEPT)
    pz_notice_present (request.widget, _ ("No Access to That Place"),
                       _ ("The desktop did not hand it over. Choose another."));
  if (files->len == 0)
    return;
  g_hash_table_insert (get_last_choices (request.widget), request.chosen,
                       g_object_ref (g_ptr_array_index (files, 0)));
  request.chosen (request.widget, files);
}

/* @name is what a file to save is called at first, and otherwise NULL. */
static void
show_chooser (gpointer widget, const char *title, GtkFileChooserAction action, const char *name,
              PzChosenFunc chosen)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GFile *last = g_hash_table_lookup (get_last_choices (widget), chosen);
  GtkFileChooser *chooser;
  Request *request;

  /* The first one stays: GTK fails if a chooser goes before the portal has taken its request. */
  if (g_object_get_data (widget, chooser_key) != NULL)
    return;

  request = g_new (Request, 1);
  *request =
      (Request){ gtk_file_chooser_native_new (title, window, action, NULL, NULL), widget, chosen };
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (request->dialog), TRUE);
  g_signal_connect (request->dialog, "response", G_CALLBACK (respond), request);
  g_object_set_data_full (widget, chooser_key, request, free_request);

  chooser = GTK_FILE_CHOOSER (request->dialog);
  start_beside (chooser, last != NULL ? last : g_object_get_data (widget, neighbour_key));
  gtk_file_chooser_set_select_multiple (chooser, action == GTK_FILE_CHOOSER_ACTION_OPEN);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
pz_choose_files (gpointer widget, const char *title, PzChosenFunc chosen)
{
  /* No filter: the content decides the format, never the name. */
  show_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, chosen);
}

void
pz_choose_folder (gpointer widget, const char *title, PzChosenFunc chosen)
{
  show_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, chosen);
}

void
pz_choose_target (gpointer widget, const char *title, const char *stem, const char *suffix,
                  PzChosenFunc chosen)
{
  g_autofree char *start = g_utf8_substring (stem, 0, MIN (g_utf8_strlen (stem, -1), LONGEST_STEM));
  g_autofree char *name = g_strconcat (g_strdelimit (start, "/\n\r\t~", '-'), suffix, NULL);
  GFile *last = g_hash_table_lookup (get_last_choices (widget), chosen);
  g_autofree char *last_name = last != NULL ? pz_file_short_name (last) : NULL;
  const gboolean again = last_name != NULL && g_str_has_suffix (last_name, strrchr (suffix, '.'));

  show_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, again ? last_name : name, chosen);
}

void
pz_choose_beside (gpointer widget, GFile *file)
{
  g_object_set_data_full (widget, neighbour_key, g_object_ref (file), g_object_unref);
}

void
pz_forget_choices (gpointer widget)
{
  g_hash_table_remove_all (get_last_choices (widget));
}
