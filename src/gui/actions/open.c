#include "gui/actions/open.h"

#include <glib/gi18n.h>

#include "editor/files.h"
#include "editor/reading.h"
#include "gui/application-windows.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/read-dialog.h"
#include "gui/panel.h"
#include "gui/portal.h"
#include "gui/recent.h"

typedef enum
{
  JOINS_PACK,
  REPLACES_PACK,
  IS_OWN_PACK, /* in a blank window */
} Destination;

/* It owns its members. */
typedef struct
{
  GPtrArray *files; /* GFile */
  char *text;       /* may be NULL */
  Destination destination;
} Request;

static const char note_key[] = "pz-note";

static void
free_request (gpointer data)
{
  Request *request = data;

  g_ptr_array_unref (request->files);
  g_free (request->text);
  g_free (request);
}

static gpointer
read_request (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;

  return pz_reading_new (request->files, request->text, pz_worker_budget (worker, 1).cancellable);
}

static void start_reading (PzWindow *self, GPtrArray *files, const char *text,
                           Destination destination);

static void
open_chosen_way (PzWindow *self, GPtrArray *files)
{
  start_reading (self, files, NULL, IS_OWN_PACK);
}

static void
choose_reading (PzWindow *self, const char *response, GObject *notice)
{
  const PzReadNote *note = g_object_get_data (notice, note_key);

  g_signal_connect_object (pz_read_dialog_present (GTK_WINDOW (self), note->files), "chosen",
                           G_CALLBACK (open_chosen_way), self, G_CONNECT_SWAPPED);
}

static void
tell_problems (PzWindow *self, const PzReading *reading)
{
  const gboolean took_others = reading->pack != NULL;
  PzNotice *notice;

  if (took_others && reading->input->problems->len == 0)
    return;
  notice = pz_notice_present (
      self, took_others ? _ ("Some Boards Could Not Be Read") : _ ("No Boards Could Be Read"),
      took_others ? _ ("The others are in the pack.") : _ ("Nothing was changed."));
  pz_notice_add_problems (notice, reading->input->problems);
  if (took_others || reading->note == NULL || reading->note->files->len == 0)
    return;
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (notice), "choose",
                                   _ ("Choose _How to Read It…"));
  g_object_set_data_full (G_OBJECT (notice), note_key, pz_read_note_ref (reading->note),
                          (GDestroyNotify) pz_read_note_unref);
  g_signal_connect_object (notice, "response::choose", G_CALLBACK (choose_reading), self,
                           G_CONNECT_SWAPPED);
}

/* A file's ids are a game's keys, so a clash is flagged and never renamed away. */
static gboolean
join_pack (PzWindow *self, const Request *request, const PzReading *reading)
{
  const guint count = pz_pack_size (reading->pack);

  if (count == 0)
    return TRUE;
  if (!pz_window_insert (self, reading->pack->boards, request->files->len == 0))
    return FALSE;
  pz_document_add_sources (pz_window_get_document (self), reading->input->files);
  if (reading->note != NULL && reading->note->suggested_rules == NULL)
    pz_window_toast (self, "%s", reading->note->line);
  else
    pz_window_toast (self, ngettext ("%u board added", "%u boards added", count), count);
  return TRUE;
}

static void
add_results (PzWindow *self, const PzResultsImport *results)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  guint accepted;
  const guint added =
      pz_results_import_apply (results, pz_window_get_document (self), &accepted, problems);

  if (added > 0)
    pz_window_toast (self, ngettext ("%u result added", "%u results added", added), added);
  else if (accepted > 0)
    pz_window_toast (self, "%s", _ ("The pack already has these results"));
  if (accepted > 0)
    g_action_group_activate_action (G_ACTION_GROUP (self), "mode",
                                    g_variant_new_string ("overview"));
  if (problems->len > 0)
    pz_notice_add_problems (pz_notice_present (self, _ ("Could Not Read Results"),
                                               accepted > 0 ? _ ("The others are in the pack.")
                                                            : _ ("Nothing was changed.")),
                            problems);
}

static void
finish_reading (gpointer window, gconstpointer input, gconstpointer result, const GError *error)
{
  const Request *request = input;
  const PzReading *reading = result;

  if (reading->pack != NULL && request->destination != JOINS_PACK)
    {
      window = request->destination == IS_OWN_PACK ? pz_application_present_blank (window) : window;
      pz_document_load (pz_window_get_document (window), reading->pack, reading->origin, FALSE);
      if (request->files->len == 1)
        pz_recent_add (g_ptr_array_index (request->files, 0));
    }
  else if (reading->pack != NULL && !join_pack (window, request, reading))
    return;
  if (reading->results == NULL || reading->input->problems->len > 0)
    tell_problems (window, reading);
  if (reading->results != NULL)
    add_results (window, reading->results);
}

/* What was sent to a busy window to be opened need not wait for it. */
static void
start_reading (PzWindow *self, GPtrArray *files, const char *text, Destination destination)
{
  static const PzWork work = {
    .run = read_request,
    .done = finish_reading,
    .free_input = free_request,
    .free_result = (GDestroyNotify) pz_reading_free,
  };
  const Request request = { g_ptr_array_ref (files), g_strdup (text), destination };

  pz_window_run (
      destination == IS_OWN_PACK && pz_window_is_busy (self) ? pz_application_present_new () : self,
      _ ("Reading…"), PZ_ACTIVITY_READS, &work, g_memdup2 (&request, sizeof request));
}

static void
open_chosen (gpointer window, GPtrArray *files)
{
  PzWindow *existing =
      files->len == 1 ? pz_application_find_saving_to (g_ptr_array_index (files, 0)) : NULL;

  if (existing != NULL)
    gtk_window_present (GTK_WINDOW (existing));
  else
    start_reading (window, files, NULL, IS_OWN_PACK);
}

static void
import_chosen (gpointer window, GPtrArray *files)
{
  start_reading (window, files, NULL, JOINS_PACK);
}

void
pz_open_again (PzWindow *self, GPtrArray *files)
{
  const PzOrigin *origin = pz_document_get_origin (pz_window_get_document (self));

  start_reading (self, origin->file != NULL ? files : origin->sources, NULL, REPLACES_PACK);
}

void
pz_open_from_desktop (GApplication *application, GFile **files, int count)
{
  g_autoptr (GPtrArray) list = pz_files_new ();

  for (int i = 0; i < count; i++)
    g_ptr_array_add (list, g_object_ref (files[i]));
  open_chosen (pz_application_present_front (), list);
}

/* A link dragged from a browser holds its board in its own text, and is never fetched. */
static void
sort_out_links (const GSList *list, GPtrArray *files, GString *links)
{
  for (const GSList *item = list; item != NULL; item = item->next)
    if (g_file_has_uri_scheme (item->data, "http") || g_file_has_uri_scheme (item->data, "https"))
      {
        g_autofree char *link = g_file_get_uri (item->data);

        g_string_append_printf (links, "%s\n", link);
      }
    else
      g_ptr_array_add (files, g_object_ref (item->data));
}

void
pz_receive (PzWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = pz_files_new ();
  g_autoptr (GString) text =
      g_string_new (G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL);
  gboolean joins;

  if (!G_VALUE_HOLDS_STRING (value))
    sort_out_links (g_value_get_boxed (value), files, text);
  joins = files->len == 0 || !pz_document_is_blank (pz_window_get_document (self));
  if (text->len > 0 || files->len == 0)
    start_reading (self, files, text->str, joins ? JOINS_PACK : IS_OWN_PACK);
  else
    (joins ? import_chosen : open_chosen) (self, files);
}

static void
open_recent (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GPtrArray) files = pz_files_new ();

  g_ptr_array_add (files, g_file_new_for_uri (g_variant_get_string (uri, NULL)));
  pz_portal_mark_lasting (g_ptr_array_index (files, 0));
  open_chosen (window, files);
}

static gboolean
receive_drop (PzWindow *self, const GValue *value)
{
  pz_receive (self, value);
  return TRUE;
}

static void
choose_files (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_files (window, _ ("Open Boards"), open_chosen);
}

static void
choose_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_folder (window, _ ("Open a Folder of Boards"), open_chosen);
}

static void
choose_imports (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_files (window, _ ("Import Boards"), import_chosen);
}

static void
open_examples (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GBytes) json = g_resources_lookup_data (PZ_RESOURCE_PATH "/examples.json",
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (PzPack) pack = pz_read_bytes (json, "examples.json", NULL, problems);

  pz_document_load (pz_window_get_document (pz_application_present_blank (window)), pack, NULL,
                    FALSE);
}

void
pz_add_open_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", choose_files },
    { "open-folder", choose_folder },
    { "open-recent", open_recent, "s" },
    { "import", choose_imports },
    { "examples", open_examples },
  };
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  pz_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (receive_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
