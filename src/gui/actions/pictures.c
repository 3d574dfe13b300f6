#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "batch/export-files.h"
#include "batch/illustrate.h"
#include "editor/files.h"
#include "editor/selection.h"
#include "formats/file.h"
#include "gui/application-windows.h"
#include "gui/board-row.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/picture-options.h"
#include "render/curve-plot.h"

static const char choice_key[] = "pz-picture-choice";

typedef struct
{
  PzPack *pack;
  PzCurve *curve; /* in place of the pack */
  PzPictureSettings settings;
  GFile *target; /* NULL for the clipboard */
  GPtrArray *open_files;
} Request;

/* What the window's last export of pictures was asked for. */
static PzPictureChoice *
get_choice (gpointer window)
{
  return g_object_get_data (window, choice_key);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->pack, pz_pack_unref);
  g_clear_pointer (&request->curve, pz_curve_unref);
  g_clear_object (&request->target);
  g_clear_pointer (&request->open_files, g_ptr_array_unref);
  g_free (request);
}

static gpointer
draw_into_file (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);
  g_autoptr (PzOutcome) outcome = pz_outcome_new (NULL);
  g_autoptr (GBytes) picture = NULL;

  if (!pz_export_spares_inputs (request->target, request->open_files, error))
    return NULL;
  picture = request->curve != NULL
                ? pz_curve_plot_record (request->curve, request->settings.type, error)
                : pz_illustrate (request->pack, &request->settings, &parallel, outcome, error);
  if (picture == NULL
      || !pz_file_replace (request->target, picture, NULL, NULL, parallel.cancellable, error))
    return NULL;
  return g_steal_pointer (&outcome);
}

static void
tell_outcome (gpointer window, gconstpointer input, gconstpointer result, const GError *error)
{
  const PzOutcome *outcome = result;
  g_autofree char *name = pz_file_short_name (((const Request *) input)->target);
  g_autofree char *message = g_strdup_printf (_ ("Pictures exported to “%s”"), name);
  PzNotice *notice;

  if (outcome != NULL && outcome->remarks->len == 0)
    {
      pz_window_toast (window, "%s", message);
      return;
    }
  notice = outcome != NULL ? pz_notice_present (window, _ ("Export Finished"), message)
                           : pz_notice_present (window, _ ("Could Not Export"), error->message);
  for (guint i = 0; outcome != NULL && i < outcome->remarks->len; i++)
    {
      const PzRemark *remark = &g_array_index (outcome->remarks, PzRemark, i);
      g_autofree char *heading = pz_board_heading (remark->board);

      pz_notice_add_remark (notice, pz_window_get_document (window), heading, remark);
    }
}

/* Takes what @request holds. */
static void
start_export (PzWindow *self, Request request, GFile *target)
{
  static const PzWork work = {
    .run = draw_into_file,
    .done = tell_outcome,
    .free_input = free_request,
    .free_result = (GDestroyNotify) pz_outcome_free,
  };
  g_autofree char *name = g_file_get_basename (target);

  request.target = g_object_ref (target);
  request.open_files = pz_application_list_open_files ();
  /* An ending that was typed in the chooser overrides the type. */
  pz_picture_type_for_name (name, &request.settings.type);
  pz_window_run (self, _ ("Exporting…"), PZ_ACTIVITY_WRITES, &work,
                 g_memdup2 (&request, sizeof request));
}

static void
export_to (gpointer window, GPtrArray *files)
{
  const PzPictureChoice *choice = get_choice (window);
  PzPack *pack = choice->only_selected ? pz_selection_pick (pz_window_get_document (window))
                                       : pz_pack_ref (pz_window_get_pack (window));

  start_export (window, (Request){ pack, .settings = choice->settings },
                g_ptr_array_index (files, 0));
}

static void
save_curve_to (gpointer window, GPtrArray *files)
{
  PzCurve *curve = pz_overview_make_curve (pz_window_get_editor (window)->overview, NULL);

  start_export (window, (Request){ .curve = curve, .settings.type = PZ_PICTURE_PNG },
                g_ptr_array_index (files, 0));
}

static void
save_curve (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_window_choose_target (window, _ ("Save the Curve as a Picture"), ".curve.png", save_curve_to);
}

static void
choose_target (PzWindow *self, const char *response, PzPictureOptions *options)
{
  static const char *const suffixes[PZ_N_PICTURE_TYPES] = { ".png", ".svg", ".pdf" };

  *get_choice (self) = pz_picture_options_get_choice (options);
  pz_window_choose_target (self, _ ("Export Pictures"), suffixes[get_choice (self)->settings.type],
                           export_to);
}

static void
ask_for_options (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzPictureOptions *options = pz_picture_options_new (window, get_choice (window));

  g_signal_connect_object (options, "response::export", G_CALLBACK (choose_target), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (options));
}

static gpointer
draw_texture (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);
  g_autoptr (GBytes) png =
      pz_illustrate (request->pack, &request->settings, &parallel, NULL, error);

  return png != NULL ? gdk_texture_new_from_bytes (png, error) : NULL;
}

static void
put_on_clipboard (gpointer window, gconstpointer input, gconstpointer texture, const GError *error)
{
  if (texture == NULL)
    {
      pz_notice_present (window, _ ("Could Not Copy"), error->message);
      return;
    }
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (window), (GdkTexture *) texture);
  pz_window_toast (window, "%s", _ ("Image copied"));
}

static void
copy_image (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const PzWork work = {
    .run = draw_texture,
    .done = put_on_clipboard,
    .free_input = free_request,
    .free_result = g_object_unref,
  };
  Request *request = g_new (Request, 1);

  *request = (Request){ pz_selection_pick (pz_window_get_document (window)),
                        .settings = { PZ_PICTURE_PNG, PZ_PICTURE_PUZZLES } };
  pz_window_run (window, _ ("Drawing…"), PZ_ACTIVITY_READS, &work, request);
}

void
pz_add_picture_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "export-pictures", ask_for_options },
    { "copy-image", copy_image },
    { "save-curve", save_curve },
  };
  const PzPictureChoice first = { .settings = { PZ_PICTURE_PDF, PZ_PICTURE_PUZZLES_THEN_ANSWERS,
                                                pz_paper_for_locale () } };

  g_object_set_data_full (G_OBJECT (self), choice_key, g_memdup2 (&first, sizeof first), g_free);
  pz_window_add_actions_on_boards (self, actions, G_N_ELEMENTS (actions));
}
