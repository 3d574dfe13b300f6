/* Bringing boards in: Open, Import, the examples, and whatever is dropped or pasted. */
#include <glib/gi18n.h>

#include "gui/dialogs/chooser.h"
#include "gui/dialogs/notice.h"
#include "gui/window/private.h"

static gpointer
read_files (gconstpointer files, PzWorker *worker, GError **error)
{
  return pz_files_read (files, worker);
}

static gpointer
read_text (gconstpointer bytes, PzWorker *worker, GError **error)
{
  PzInput *input = pz_input_new ();
  g_autoptr (PzPack) pack =
      pz_read_bytes ((GBytes *) bytes, _ ("Pasted text"), NULL, input->problems);

  if (pack != NULL)
    pz_input_add_pack (input, pack, _ ("Pasted text"));
  return input;
}

static void
tell_problems (PzWindow *self, const PzInput *input)
{
  const gboolean nothing = input->sources->len == 0;

  if (!nothing && input->problems->len == 0)
    return;
  pz_notice_add_problems (
      pz_notice_present (
          self, nothing ? _ ("No Boards Could Be Read") : _ ("Some Boards Could Not Be Read"),
          nothing ? _ ("Nothing was changed.") : _ ("The others are in the pack.")),
      input->problems);
}

void
pz_window_load (PzWindow *self, const PzSource *source)
{
  /* Save writes a pack, so it must ask for a new file after anything else was opened. */
  const gboolean is_pack_file = source->format == PZ_FORMAT_JSON && !source->pack->bare;

  g_ptr_array_set_size (self->sources, 0);
  g_clear_object (&self->origin);
  if (source->file != NULL && !is_pack_file)
    {
      self->origin = g_object_ref (source->file);
      g_ptr_array_add (self->sources, g_object_ref (source->file));
    }
  pz_forget_choices (self);
  if (source->file != NULL)
    pz_choose_beside (self, source->file);
  pz_document_load (self->editor->document, source->pack, is_pack_file ? source->file : NULL,
                    is_pack_file ? source->etag : NULL, FALSE);
  pz_board_view_focus_canvas (self->board_view);
}

static void
finish_opening (gpointer window, gconstpointer request, gconstpointer result, const GError *error)
{
  const GPtrArray *files = request;
  const PzInput *input = result;
  PzWindow *room = input->sources->len > 0 ? pz_window_find_room (window) : window;

  if (input->sources->len == 1 && input->files->len == 1)
    pz_window_load (room, pz_input_source (input, 0));
  else if (input->sources->len > 0)
    {
      g_autoptr (PzPack) merged = pz_input_merge (input);

      pz_window_load (room, &(const PzSource){ .pack = merged });
      pz_files_add_all (room->sources, input->files);
    }
  if (input->sources->len > 0 && files->len == 1)
    pz_window_remember_file (room, g_ptr_array_index (files, 0));
  tell_problems (room, input);
}

static void
take_boards (PzWindow *self, const PzInput *input, gboolean rename)
{
  g_autoptr (PzPack) merged = pz_input_merge (input);
  const guint count = pz_pack_size (merged);

  if (count > 0 && pz_window_insert (self, merged->boards, rename))
    {
      pz_files_add_all (self->sources, input->files);
      pz_window_toast (self, ngettext ("%u board added", "%u boards added", count), count);
    }
  tell_problems (self, input);
}

/* A file's ids are a game's keys, so a clash is flagged and never renamed away. */
static void
finish_importing (gpointer window, gconstpointer files, gconstpointer input, const GError *error)
{
  take_boards (window, input, FALSE);
}

static void
finish_pasting (gpointer window, gconstpointer bytes, gconstpointer input, const GError *error)
{
  take_boards (window, input, TRUE);
}

static const PzWork open_work = {
  .run = read_files,
  .done = finish_opening,
  .free_input = (GDestroyNotify) g_ptr_array_unref,
  .free_result = (GDestroyNotify) pz_input_unref,
};

static const PzWork import_work = {
  .run = read_files,
  .done = finish_importing,
  .free_input = (GDestroyNotify) g_ptr_array_unref,
  .free_result = (GDestroyNotify) pz_input_unref,
};

static const PzWork paste_work = {
  .run = read_text,
  .done = finish_pasting,
  .free_input = (GDestroyNotify) g_bytes_unref,
  .free_result = (GDestroyNotify) pz_input_unref,
};

static void
start_reading (PzWindow *self, const PzWork *work, gpointer input)
{
  pz_window_run (self, _ ("Reading…"), PZ_ACTIVITY_READS, work, input);
}

PzWindow *
pz_window_find_saving_to (PzWindow *self, GFile *file)
{
  g_autoptr (GPtrArray) windows = pz_window_list_all (self);

  for (guint i = 0; i < windows->len; i++)
    {
      PzWindow *window = g_ptr_array_index (windows, i);

      if (pz_document_saves_to (window->editor->document, file))
        return window;
    }
  return NULL;
}

void
pz_window_open (PzWindow *self, GPtrArray *files)
{
  PzWindow *holder =
      files->len == 1 ? pz_window_find_saving_to (self, g_ptr_array_index (files, 0)) : NULL;

  if (holder != NULL)
    gtk_window_present (GTK_WINDOW (holder));
  else
    start_reading (self, &open_work, g_ptr_array_ref (files));
}

static void
open_chosen (gpointer window, GPtrArray *files)
{
  pz_window_open (window, files);
}

static void
import_chosen (gpointer window, GPtrArray *files)
{
  start_reading (window, &import_work, g_ptr_array_ref (files));
}

void
pz_window_receive (PzWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = pz_files_new ();

  if (G_VALUE_HOLDS_STRING (value))
    {
      const char *text = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";

      start_reading (self, &paste_work, g_bytes_new (text, strlen (text)));
      return;
    }

  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    if (g_file_is_native (file->data))
      g_ptr_array_add (files, g_object_ref (file->data));
    else
      {
        /* A link dragged from a browser holds its board in its own text, and is never fetched. */
        g_autofree char *link = g_file_get_uri (file->data);

        start_reading (self, &paste_work, g_bytes_new (link, strlen (link)));
        return;
      }

  if (pz_document_is_blank (self->editor->document))
    pz_window_open (self, files);
  else
    import_chosen (self, files);
}

static gboolean
receive_drop (PzWindow *self, const GValue *value)
{
  pz_window_receive (self, value);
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

  pz_window_load (pz_window_find_room (window), &(const PzSource){ .pack = pack });
}

void
pz_window_add_open_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", choose_files },
    { "open-folder", choose_folder },
    { "import", choose_imports },
    { "examples", open_examples },
  };
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (receive_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (target));
}
