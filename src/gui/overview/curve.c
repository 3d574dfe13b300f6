#include "gui/overview/curve.h"

#include "gui/board-row.h"
#include "playtest/plot.h"

struct _PzCurveView
{
  PzPanel parent_instance;
  GtkWidget *area;
};

G_DEFINE_FINAL_TYPE (PzCurveView, pz_curve_view, PZ_TYPE_PANEL)

#define LEAST_CURVE_HEIGHT 170

static const GArray *
get_tested (PzCurveView *self)
{
  return pz_overview_get_tested (pz_panel_get_editor (self)->overview);
}

/* The testers' bars stand below the curve. */
static double
measure_bars (PzCurveView *self)
{
  return get_tested (self) != NULL ? pz_results_plot_measure (get_tested (self)) : 0;
}

static void
make_room (PzCurveView *self)
{
  const int bars = (int) measure_bars (self);

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->area),
                                       bars > 0 ? LEAST_CURVE_HEIGHT + bars : 0);
}

static PzCurvePlot
get_plot (PzCurveView *self)
{
  const gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  const PzStyle *style = dark ? &pz_screen_style : &pz_paper_style;

  return (PzCurvePlot){ pz_overview_get_curve (pz_panel_get_editor (self)->overview),
                        gtk_widget_get_width (self->area),
                        gtk_widget_get_height (self->area) - measure_bars (self), style->backdrop,
                        style->text };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  const PzCurvePlot plot = get_plot (view);

  pz_pen_set_colour (cr, plot.backdrop);
  cairo_paint (cr);
  if (plot.curve == NULL)
    return;
  pz_curve_plot_draw (&plot, cr, pz_document_get_chosen (pz_panel_get_editor (view)->document));
  pz_results_plot_draw (&plot, get_tested (view), cr);
}

static void
choose_stretch (PzCurveView *self, double right, double down, GtkGestureDrag *drag)
{
  const PzCurvePlot plot = get_plot (self);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  double x;
  double y;

  if (plot.curve == NULL || !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;

  const guint from = pz_curve_plot_find (&plot, x, y);
  const guint to = pz_curve_plot_find (&plot, x + right, y + down);

  for (guint place = MIN (from, to); place <= MAX (from, to); place++)
    g_array_append_val (places, place);
  pz_document_choose (pz_panel_get_editor (self)->document, &g_array_index (places, guint, 0),
                      places->len);
}

static void
choose_point (PzCurveView *self, double x, double y, GtkGestureDrag *drag)
{
  choose_stretch (self, 0, 0, drag);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-canvas", NULL);
}

static void
open_point (PzCurveView *self, int presses)
{
  if (presses == 2)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.mode", "s", "edit");
}

static gboolean
describe_point (PzCurveView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const PzCurvePlot plot = get_plot (self);

  if (plot.curve == NULL || by_keyboard)
    return FALSE;

  const guint place = pz_curve_plot_find (&plot, x, y);
  const PzCurvePoint *point = &plot.curve->points[place];
  g_autofree char *heading = pz_board_heading (pz_pack_board (plot.curve->pack, place));
  g_autofree char *mark = pz_curve_point_describe (point);
  g_autofree char *rating = pz_rating_describe (&point->rating);
  g_autofree char *title = g_strdup_printf ("%u · %s", place + 1, heading);
  g_autofree char *text = g_strjoin (
      "\n", title, point->rejected ? pz_verdict_title (PZ_VERDICT_REJECTED) : rating, mark, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  GtkWidget *area = PZ_CURVE_VIEW (panel)->area;

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, panel, NULL);
  pz_editor_follow (editor->document, gtk_widget_queue_draw, area);
  pz_editor_follow (editor->overview, make_room, panel);
  pz_editor_follow (editor->overview, gtk_widget_queue_draw, area);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
}

static void
pz_curve_view_class_init (PzCurveViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/overview/curve.ui");
  gtk_widget_class_bind_template_child (widget_class, PzCurveView, area);
  gtk_widget_class_bind_template_callback (widget_class, choose_point);
  gtk_widget_class_bind_template_callback (widget_class, choose_stretch);
  gtk_widget_class_bind_template_callback (widget_class, open_point);
  gtk_widget_class_bind_template_callback (widget_class, describe_point);
}

static void
pz_curve_view_init (PzCurveView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
