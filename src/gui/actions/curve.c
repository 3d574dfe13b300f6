#include "gui/actions/curve.h"

#include <glib/gi18n.h>

#include "batch/export-files.h"
#include "editor/files.h"
#include "editor/substitute.h"
#include "formats/file.h"
#include "gui/application-windows.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/notice.h"
#include "render/curve-plot.h"
#include "render/picture.h"

/* Few enough to keep a puzzle number short. */
#define FRESH_SEEDS 1000000

typedef struct
{
  PzCurve *curve;
  GFile *target;
  GPtrArray *open_files;
} Picture;

static PzCurve *
make_curve (PzWindow *self)
{
  guint pending;

  return pz_overview_make_curve (pz_window_get_editor (self)->overview, &pending);
}

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  pz_curve_unref (picture->curve);
  g_object_unref (picture->target);
  g_ptr_array_unref (picture->open_files);
  g_free (picture);
}

static gpointer
write_picture (gconstpointer input, PzWorker *worker, GError **error)
{
  const Picture *picture = input;
  g_autofree char *name = g_file_get_basename (picture->target);
  PzPictureType type = PZ_PICTURE_PNG;
  g_autoptr (GBytes) bytes = NULL;

  pz_picture_type_for_name (name, &type);
  if (pz_export_spares_inputs (picture->target, picture->open_files, error))
    bytes = pz_curve_plot_record (picture->curve, type, error);
  if (bytes != NULL)
    pz_file_replace (picture->target, bytes, NULL, NULL, pz_worker_budget (worker, 1).cancellable,
                     error);
  return NULL;
}

static void
tell_written (gpointer window, gconstpointer input, gconstpointer result, const GError *error)
{
  g_autofree char *name = pz_file_short_name (((const Picture *) input)->target);

  if (error != NULL)
    pz_notice_present (window, _ ("Could Not Export"), error->message);
  else
    pz_window_toast (window, _ ("Pictures exported to “%s”"), name);
}

static void
save_to (gpointer window, GPtrArray *files)
{
  static const PzWork work = { .run = write_picture,
                               .done = tell_written,
                               .free_input = free_picture };
  const Picture picture = { make_curve (window), g_object_ref (g_ptr_array_index (files, 0)),
                            pz_application_list_open_files () };

  pz_window_run (window, _ ("Exporting…"), PZ_ACTIVITY_WRITES, &work,
                 g_memdup2 (&picture, sizeof picture));
}

static void
choose_target (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *stem = pz_document_get_stem (pz_window_get_document (window));

  pz_choose_target (window, _ ("Save the Curve as a Picture"), stem, ".curve.png", save_to);
}

static gpointer
make_boards (gconstpointer order, PzWorker *worker, GError **error)
{
  const PzParallelOptions parallel = pz_activity_parallel_options (worker);

  return pz_substitution_run (order, &parallel, error);
}

static void
use_boards (gpointer window, gconstpointer order, gconstpointer boards, const GError *error)
{
  g_autoptr (GError) refusal = NULL;

  if (boards == NULL)
    pz_notice_present (window, _ ("Could Not Add the Boards"), error->message);
  else if (!pz_substitution_apply (order, boards, pz_window_get_document (window), &refusal))
    pz_notice_present (window, _ ("Could Not Add the Boards"), refusal->message);
}

static void
mend (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const PzWork work = {
    .run = make_boards,
    .done = use_boards,
    .free_input = (GDestroyNotify) pz_substitution_free,
    .free_result = (GDestroyNotify) g_ptr_array_unref,
  };
  const gboolean between = g_str_equal (g_action_get_name (G_ACTION (action)), "insert-between");
  g_autoptr (PzCurve) curve = make_curve (window);
  g_autoptr (GError) error = NULL;
  PzSubstitution *order =
      pz_substitution_new (curve, pz_document_get_chosen (pz_window_get_document (window)), between,
                           g_random_int_range (0, FRESH_SEEDS), &error);

  if (order != NULL)
    pz_window_run (window, _ ("Generating…"), PZ_ACTIVITY_READS, &work, order);
  else
    pz_window_toast (window, "%s", error->message);
}

void
pz_add_curve_actions (PzWindow *self)
{
  static const GActionEntry actions[] = {
    { "save-curve", choose_target },
    { "replace-similar", mend },
    { "insert-between", mend },
  };

  pz_window_add_actions_on_boards (self, actions, G_N_ELEMENTS (actions));
}
