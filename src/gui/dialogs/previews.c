#include "gui/dialogs/previews.h"

#include <glib/gi18n.h>

#include "batch/export.h"
#include "batch/generate.h"
#include "batch/ramp.h"
#include "batch/similar.h"
#include "core/path.h"
#include "gui/activity-bar.h"
#include "gui/board-row.h"
#include "gui/panel.h"
#include "gui/thumbnail.h"
#include "gui/widgets.h"

#define PREVIEW_SIZE 156

struct _PzPreviews
{
  AdwBin parent_instance;
  GtkFlowBox *cards;
  GtkLabel *message;
  PzActivityBar *activity;
  PzPack *made; /* a board for each card */
};

typedef struct
{
  PzNumber first;
  char *last; /* NULL unless it is a ramp */
  guint count;
  PzPack *pack;
} Request;

G_DEFINE_FINAL_TYPE (PzPreviews, pz_previews, ADW_TYPE_BIN)

static guint changed_signal;

static void
announce_change (PzPreviews *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* An outcome or a refusal replaces this at once. */
static void
follow_activity (PzPreviews *self)
{
  pz_label_show (self->message, pz_activity_bar_is_busy (self->activity) ? NULL : _ ("Cancelled"));
}

static void
free_request (gpointer data)
{
  Request *request = data;

  pz_number_clear (&request->first);
  g_free (request->last);
  pz_pack_unref (request->pack);
  g_free (request);
}

static gboolean
is_same_board (gconstpointer a, gconstpointer b)
{
  return pz_puzzle_equal (((const PzBoard *) a)->puzzle, ((const PzBoard *) b)->puzzle);
}

/* A house rule that changes a puzzle drops its grade, which another export brings back. */
static gboolean
adopt (PzOutcome *outcome, const PzPack *pack, const PzParallelOptions *parallel, GError **error)
{
  g_autoptr (PzOutcome) graded = NULL;
  gboolean changed = FALSE;

  for (guint i = 0; i < pz_pack_size (outcome->pack); i++)
    {
      const PzBoard *board = pz_pack_board (outcome->pack, i);
      g_autoptr (PzBoard) adopted = pz_similar_adopt (board, pack, parallel->cancellable);

      changed |= !is_same_board (board, adopted);
      pz_pack_replace (outcome->pack, i, adopted);
    }
  graded = changed ? pz_export (outcome->pack, parallel, error) : NULL;
  if (graded == NULL)
    return !changed;
  pz_pack_unref (outcome->pack);
  outcome->pack = pz_pack_ref (graded->pack);
  return TRUE;
}

static gpointer
generate (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);
  g_autoptr (PzOutcome) outcome =
      request->last != NULL
          ? pz_generate_ramp (&request->first, request->last, request->count, &parallel, error)
          : pz_generate (&request->first, request->count, &parallel, error);

  return outcome != NULL && adopt (outcome, request->pack, &parallel, error)
             ? g_steal_pointer (&outcome)
             : NULL;
}

/* An exported board has its grade as a JSON string. */
static char *
describe (const PzBoard *board)
{
  const char *difficulty = pz_members_get (board->members, "difficulty");
  const char *challenge = pz_members_get (board->members, "challenge");
  PzRating rating = { .challenge = challenge != NULL ? g_ascii_strtod (challenge, NULL) : 0 };

  for (PzGrade grade = PZ_GRADE_EASY; difficulty != NULL && grade <= PZ_GRADE_EXPERT; grade++)
    if (strstr (difficulty, pz_grade_name (grade)) != NULL)
      rating.grade = grade;
  return pz_rating_describe (&rating);
}

static void
add_card (PzPreviews *self, const PzBoard *board, const PzPack *pack)
{
  const gboolean known =
      g_ptr_array_find_with_equal_func (pack->boards, board, is_same_board, NULL);
  GtkWidget *card = gtk_toggle_button_new ();
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  g_autofree char *label = known ? g_strdup (_ ("In the pack already")) : describe (board);
  GtkWidget *tick = gtk_check_button_new_with_label (label);

  g_object_set (tick, "can-target", FALSE, "can-focus", FALSE, NULL);
  g_object_bind_property (card, "active", tick, "active", G_BINDING_DEFAULT);
  gtk_box_append (content, pz_thumbnail_new (PREVIEW_SIZE, board->puzzle, NULL));
  gtk_box_append (content, tick);
  g_object_set (card, "child", content, "active", !known, "tooltip-text", board->id, NULL);
  gtk_widget_add_css_class (card, "flat");
  pz_widget_set_accessible_name (card, board->id);
  g_signal_connect_swapped (card, "toggled", G_CALLBACK (announce_change), self);
  gtk_flow_box_append (self->cards, card);
  gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
}

static void
show_outcome (gpointer previews, gconstpointer input, gconstpointer result, const GError *error)
{
  PzPreviews *self = previews;
  const PzOutcome *outcome = result;

  if (outcome == NULL)
    {
      pz_previews_refuse (self, error->message);
      return;
    }
  self->made = pz_pack_ref (outcome->pack);
  for (guint i = 0; i < pz_pack_size (self->made); i++)
    add_card (self, pz_pack_board (self->made, i), ((const Request *) input)->pack);
  /* The first failure or fallback speaks for the others. */
  pz_label_show (self->message, outcome->remarks->len > 0
                                    ? g_array_index (outcome->remarks, PzRemark, 0).message
                                    : NULL);
  announce_change (self);
}

void
pz_previews_refuse (PzPreviews *self, const char *message)
{
  pz_activity_bar_cancel (self->activity);
  pz_flow_box_clear (self->cards);
  g_clear_pointer (&self->made, pz_pack_unref);
  pz_label_show (self->message, message);
  announce_change (self);
}

void
pz_previews_generate (PzPreviews *self, const PzNumber *first, const char *last, guint count,
                      const PzPack *pack)
{
  static const PzWork work = {
    .run = generate,
    .done = show_outcome,
    .free_input = free_request,
    .free_result = (GDestroyNotify) pz_outcome_free,
  };
  Request *request = g_new (Request, 1);

  *request = (Request){ { first->kind, g_strdup (first->settings), first->seed, first->version },
                        g_strdup (last),
                        count,
                        pz_pack_ref (pack) };
  pz_previews_refuse (self, NULL);
  pz_activity_bar_run (self->activity, _ ("Generating…"), PZ_ACTIVITY_READS, &work, request, self);
}

GPtrArray *
pz_previews_get_picked (PzPreviews *self)
{
  GPtrArray *picked = g_ptr_array_new ();

  for (guint i = 0; self->made != NULL && i < pz_pack_size (self->made); i++)
    {
      GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->cards, (int) i);

      if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gtk_flow_box_child_get_child (child))))
        g_ptr_array_add (picked, g_ptr_array_index (self->made->boards, i));
    }
  return picked;
}

static void
pz_previews_finalize (GObject *object)
{
  g_clear_pointer (&PZ_PREVIEWS (object)->made, pz_pack_unref);
  G_OBJECT_CLASS (pz_previews_parent_class)->finalize (object);
}

static void
pz_previews_class_init (PzPreviewsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_previews_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_PREVIEWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/previews.ui");
  gtk_widget_class_bind_template_child (widget_class, PzPreviews, cards);
  gtk_widget_class_bind_template_child (widget_class, PzPreviews, message);
  gtk_widget_class_bind_template_child (widget_class, PzPreviews, activity);
}

static void
pz_previews_init (PzPreviews *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->activity, "notify::busy", G_CALLBACK (follow_activity), self);
}
