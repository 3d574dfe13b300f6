#include "gui/inspector/inspector.h"

#include <glib/gi18n.h>

#include "core/kind.h"
#include "editor/overlays.h"
#include "gui/inspector/histogram.h"
#include "gui/overlay-row.h"
#include "gui/widgets.h"

struct _PzPathPanel
{
  PzPanel parent_instance;
  GtkLabel *grade;
  GtkLabel *score;
  PzHistogram *histogram;
  GtkWidget *stepper;
  GtkAdjustment *place; /* 0 is the bare board, then each step, then the end */
  GtkLabel *counter;
  GtkLabel *technique;
  GtkLabel *sentence;
  GtkListBox *chain;
  GtkListBox *techniques;

  PzPath *path; /* which the widgets show */
};

G_DEFINE_FINAL_TYPE (PzPathPanel, pz_path_panel, PZ_TYPE_PANEL)

static const PzStep *
step_at (const PzPath *path, guint index)
{
  return index < path->steps->len ? g_ptr_array_index (path->steps, index) : NULL;
}

static guint
get_place (const PzPathPanel *self)
{
  return (guint) (gtk_adjustment_get_value (self->place) + 0.5);
}

static void
list_chain (PzPathPanel *self, const PzPuzzle *puzzle, guint index)
{
  const PzStep *step = step_at (self->path, index);

  for (guint i = 0; step != NULL && step->chain != NULL && i < step->chain->len; i++)
    {
      g_autoptr (PzOverlay) link = pz_overlay_for_link (puzzle, self->path, index, i);

      pz_list_box_add (self->chain,
                       pz_overlay_row_new (pz_panel_get_editor (self), link, link->caption, NULL));
    }
}

static void
describe_place (PzPathPanel *self, const PzOverlay *overlay)
{
  const guint place = get_place (self);
  const guint steps = self->path->steps->len;
  const PzStep *step = place > 0 ? step_at (self->path, place - 1) : NULL;
  g_autofree char *counter = step != NULL
                                 ? g_strdup_printf (_ ("Step %u of %u"), place, steps)
                                 : g_strdup_printf (ngettext ("%u step", "%u steps", steps), steps);

  gtk_label_set_text (self->counter, counter);
  pz_label_show (self->technique, step != NULL ? _ (step->technique->title) : NULL);
  gtk_label_set_text (self->sentence, overlay != NULL
                                          ? overlay->caption
                                          : _ ("Step through the board as a player solves it."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "path.previous", place > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "path.next", place <= steps);
}

static void
go_to_place (PzPathPanel *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);
  const guint place = get_place (self);
  g_autoptr (PzOverlay) overlay = NULL;

  pz_list_box_clear (self->chain);
  if (self->path == NULL)
    return;

  if (place > 0)
    {
      overlay = pz_overlay_for_step (puzzle, self->path, place - 1);
      list_chain (self, puzzle, place - 1);
    }
  describe_place (self, overlay);
  pz_overlay_model_show (editor->overlay_model, overlay);
}

static void
list_technique (PzPathPanel *self, const PzTechnique *technique)
{
  guint first = 0;
  guint count = 0;

  for (guint i = self->path->steps->len; i > 0; i--)
    if (step_at (self->path, i - 1)->technique == technique)
      {
        first = i;
        count++;
      }
  if (count == 0)
    return;

  g_autofree char *steps = g_strdup_printf (ngettext ("%u step", "%u steps", count), count);
  AdwActionRow *row = pz_plain_row_new (_ (technique->title), NULL);
  GtkWidget *label = gtk_label_new (steps);

  gtk_widget_add_css_class (label, "dim-label");
  adw_action_row_add_suffix (row, label);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", first);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "path.go");
  pz_list_box_add (self->techniques, row);
}

static void
show_path (PzPathPanel *self, const PzEditor *editor)
{
  const PzKind *kind = pz_document_get_puzzle (editor->document)->kind;
  g_autofree char *score = g_strdup_printf (_ ("Challenge %.1f"), self->path->challenge);

  gtk_label_set_text (self->grade, pz_grade_title (self->path->grade));
  pz_label_show (self->score, self->path->grade != PZ_GRADE_NONE ? score : NULL);
  pz_histogram_show (self->histogram, self->path->chart);
  gtk_widget_set_visible (self->stepper, self->path->steps->len > 0);
  gtk_adjustment_set_upper (self->place, self->path->steps->len + 1);
  describe_place (self, NULL);
  for (const PzTechnique *technique = kind->techniques; technique->name != NULL; technique++)
    list_technique (self, technique);
}

static void
refresh (PzPathPanel *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPath *path = pz_live_check_get_path (editor->live_check);

  if (path == self->path)
    return;

  g_clear_pointer (&self->path, pz_path_unref);
  gtk_adjustment_set_value (self->place, 0);
  pz_list_box_clear (self->techniques);
  pz_histogram_show (self->histogram, NULL);
  gtk_label_set_text (self->grade, _ ("Solving…"));
  pz_label_show (self->score, NULL);
  gtk_widget_set_visible (self->stepper, FALSE);
  if (path == NULL)
    return;

  self->path = pz_path_ref (path);
  show_path (self, editor);
}

static void
move_along (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PzPathPanel *self = PZ_PATH_PANEL (widget);
  const double stride = g_str_equal (action, "path.next") ? 1 : -1;

  gtk_adjustment_set_value (self->place, parameter != NULL ? g_variant_get_uint32 (parameter)
                                                           : get_place (self) + stride);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->live_check, refresh, panel);
}

static void
pz_path_panel_finalize (GObject *object)
{
  g_clear_pointer (&PZ_PATH_PANEL (object)->path, pz_path_unref);
  G_OBJECT_CLASS (pz_path_panel_parent_class)->finalize (object);
}

static void
pz_path_panel_class_init (PzPathPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_path_panel_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_HISTOGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/path-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, grade);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, score);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, histogram);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, stepper);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, place);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, counter);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, technique);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, sentence);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, chain);
  gtk_widget_class_bind_template_child (widget_class, PzPathPanel, techniques);
  gtk_widget_class_bind_template_callback (widget_class, go_to_place);
  gtk_widget_class_install_action (widget_class, "path.previous", NULL, move_along);
  gtk_widget_class_install_action (widget_class, "path.next", NULL, move_along);
  gtk_widget_class_install_action (widget_class, "path.go", "u", move_along);
}

static void
pz_path_panel_init (PzPathPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
