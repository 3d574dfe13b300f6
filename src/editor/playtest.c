#include "editor/playtest.h"

#include "core/kind.h"
#include "core/play.h"
#include "core/stars.h"
#include "editor/job.h"
#include "editor/properties.h"

struct _PzPlaytest
{
  GObject parent_instance;
  PzDocument *document;
  PzLiveCheck *live_check;
  PzOverlayModel *overlay_model;

  PzPuzzle *puzzle; /* NULL unless playing */
  PzReport *report;
  GPtrArray *positions;
  guint present;
  PzOverlay *standing;
  PzJob hinting;
};

typedef struct
{
  PzBoard *board;
  PzReport *report;
  PzGrid *position;
} Request;

G_DEFINE_FINAL_TYPE (PzPlaytest, pz_playtest, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget_game (PzPlaytest *self)
{
  pz_job_cancel (&self->hinting);
  g_clear_pointer (&self->puzzle, pz_puzzle_unref);
  g_clear_pointer (&self->report, pz_report_unref);
  g_clear_pointer (&self->standing, pz_overlay_unref);
  g_ptr_array_set_size (self->positions, 0);
  self->present = 0;
}

static void
go_to (PzPlaytest *self, guint position)
{
  pz_job_cancel (&self->hinting);
  g_clear_pointer (&self->standing, pz_overlay_unref);
  self->present = position;
  self->standing =
      self->puzzle->kind->play->judge (self->puzzle, self->report, pz_playtest_get_position (self));
  pz_stars_append (&self->standing->caption, pz_document_get_board (self->document), self->report,
                   self->standing->tone == PZ_TONE_GOOD ? pz_playtest_get_position (self) : NULL);
  pz_overlay_model_show (self->overlay_model, self->standing);
  pz_properties_notify (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
follow_document (PzPlaytest *self)
{
  if (self->puzzle != pz_document_get_puzzle (self->document))
    pz_playtest_stop (self);
}

/* The design gives the answer away, so in play a cleared overlay model goes back to the position.
 */
static void
follow_overlay (PzPlaytest *self)
{
  if (pz_overlay_model_get_overlay (self->overlay_model) == NULL && pz_playtest_is_playing (self))
    pz_overlay_model_show (self->overlay_model, self->standing);
}

static void
pz_playtest_finalize (GObject *object)
{
  PzPlaytest *self = PZ_PLAYTEST (object);

  forget_game (self);
  g_ptr_array_unref (self->positions);
  g_object_unref (self->overlay_model);
  g_object_unref (self->live_check);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_playtest_parent_class)->finalize (object);
}

static void
pz_playtest_class_init (PzPlaytestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_playtest_finalize;
  pz_property_add_flag (klass, "playing", pz_playtest_is_playing);
  pz_property_add_flag (klass, "can-undo", pz_playtest_can_undo);
  pz_property_add_flag (klass, "can-redo", pz_playtest_can_redo);
  changed_signal = g_signal_new ("changed", PZ_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pz_playtest_init (PzPlaytest *self)
{
  self->positions = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
}

PzPlaytest *
pz_playtest_new (PzDocument *document, PzLiveCheck *live_check, PzOverlayModel *overlay_model)
{
  PzPlaytest *self = g_object_new (PZ_TYPE_PLAYTEST, NULL);

  self->document = g_object_ref (document);
  self->live_check = g_object_ref (live_check);
  self->overlay_model = g_object_ref (overlay_model);
  pz_editor_follow (document, follow_document, self);
  pz_editor_follow (overlay_model, follow_overlay, self);
  return self;
}

gboolean
pz_playtest_can_start (PzPlaytest *self)
{
  const PzReport *report = pz_live_check_get_report (self->live_check);

  return report != NULL && report->solution != NULL;
}

void
pz_playtest_start (PzPlaytest *self)
{
  if (!pz_playtest_can_start (self))
    return;

  forget_game (self);
  self->puzzle = pz_puzzle_ref (pz_document_get_puzzle (self->document));
  self->report = pz_report_ref (pz_live_check_get_report (self->live_check));
  g_ptr_array_add (self->positions, pz_grid_ref (self->puzzle->grid));
  go_to (self, 0);
}

void
pz_playtest_stop (PzPlaytest *self)
{
  if (self->puzzle == NULL)
    return;

  forget_game (self);
  pz_overlay_model_show (self->overlay_model, NULL);
  pz_properties_notify (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
pz_playtest_is_playing (PzPlaytest *self)
{
  return self->puzzle != NULL && self->puzzle == pz_document_get_puzzle (self->document);
}

const PzGrid *
pz_playtest_get_position (PzPlaytest *self)
{
  return pz_playtest_is_playing (self) ? g_ptr_array_index (self->positions, self->present) : NULL;
}

const PzOverlay *
pz_playtest_get_standing (PzPlaytest *self)
{
  return pz_playtest_is_playing (self) ? self->standing : NULL;
}

void
pz_playtest_move (PzPlaytest *self, const PzGrid *position)
{
  if (!pz_playtest_is_playing (self) || pz_grid_equal (position, pz_playtest_get_position (self)))
    return;

  g_ptr_array_insert (self->positions, (int) self->present + 1, pz_grid_ref (position));
  g_ptr_array_set_size (self->positions, (int) self->present + 2);
  go_to (self, self->present + 1);
}

gboolean
pz_playtest_can_undo (PzPlaytest *self)
{
  return self->present > 0;
}

gboolean
pz_playtest_can_redo (PzPlaytest *self)
{
  return self->present + 1 < self->positions->len;
}

void
pz_playtest_undo (PzPlaytest *self)
{
  if (pz_playtest_can_undo (self))
    go_to (self, self->present - 1);
}

void
pz_playtest_redo (PzPlaytest *self)
{
  if (pz_playtest_can_redo (self))
    go_to (self, self->present + 1);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  pz_board_unref (request->board);
  pz_report_unref (request->report);
  pz_grid_unref (request->position);
  g_free (request);
}

static gpointer
find_hint (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  const PzPuzzle *puzzle = request->board->puzzle;
  const PzBudget budget = pz_worker_budget (worker, request->board->effort);

  return puzzle->kind->play->hint (puzzle, request->report, request->position, &budget);
}

static void
show_hint (gpointer owner, gconstpointer input, gconstpointer hint, const GError *error)
{
  pz_overlay_model_show (PZ_PLAYTEST (owner)->overlay_model, hint);
}

static const PzWork hint_work = {
  .run = find_hint,
  .done = show_hint,
  .free_input = free_request,
  .free_result = (GDestroyNotify) pz_overlay_unref,
};

void
pz_playtest_hint (PzPlaytest *self)
{
  Request *request;

  if (!pz_playtest_is_playing (self))
    return;

  request = g_new (Request, 1);
  *request =
      (Request){ pz_board_ref (pz_document_get_board (self->document)),
                 pz_report_ref (self->report), pz_grid_ref (pz_playtest_get_position (self)) };
  pz_job_start (&self->hinting, &hint_work, request, self);
}
