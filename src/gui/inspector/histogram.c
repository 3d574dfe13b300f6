#include "gui/inspector/histogram.h"

#include <glib/gi18n.h>

#include "gui/thumbnail.h"
#include "gui/widgets.h"

#define MOST_BARS 7
#define TALLEST_BAR 56
#define PICTURE_SIZE 116

struct _PzHistogram
{
  PzPanel parent_instance;
  GtkLabel *title;
  GtkBox *bars;
  GtkLabel *summary;
  GtkBox *trap;
};

typedef struct
{
  guint tries;
  const PzOverlay *example;
} Bar;

G_DEFINE_FINAL_TYPE (PzHistogram, pz_histogram, PZ_TYPE_PANEL)

static const PzOverlay *
overlay_of (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "overlay");
}

static void
follow_overlay (PzHistogram *self)
{
  const PzOverlay *shown = pz_overlay_model_get_overlay (pz_panel_get_editor (self)->overlay_model);
  GtkBox *const boxes[] = { self->bars, self->trap };

  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (boxes[i])); button != NULL;
         button = gtk_widget_get_next_sibling (button))
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                    shown != NULL && overlay_of (button) == shown);
}

static void
toggle_overlay (PzHistogram *self, GtkWidget *button)
{
  PzOverlayModel *model = pz_panel_get_editor (self)->overlay_model;
  const PzOverlay *overlay = overlay_of (button);

  pz_overlay_model_show (model, pz_overlay_model_get_overlay (model) == overlay ? NULL : overlay);
}

/* Adds a button for @overlay, which may be NULL, and returns the column inside it. */
static GtkBox *
add_button (PzHistogram *self, GtkBox *box, const PzOverlay *overlay, const char *name)
{
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 2, "valign", GTK_ALIGN_END, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", column, "has-frame", FALSE,
                                    "sensitive", overlay != NULL, NULL);

  if (overlay != NULL)
    {
      g_object_set_data_full (G_OBJECT (button), "overlay", pz_overlay_ref (overlay),
                              (GDestroyNotify) pz_overlay_unref);
      gtk_widget_set_tooltip_text (button, overlay->caption);
    }
  pz_widget_set_accessible_name (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (toggle_overlay), self);
  gtk_box_append (box, button);
  return GTK_BOX (column);
}

static void
add_bar (PzHistogram *self, const char *label, Bar bar, guint most, gboolean is_best)
{
  g_autofree char *count = g_strdup_printf ("%u", bar.tries);
  /* Translators: %s is "Par", or bulbs over par, such as "+2". */
  g_autofree char *name =
      g_strdup_printf (ngettext ("%s: %u try", "%s: %u tries", bar.tries), label, bar.tries);
  GtkBox *column = add_button (self, self->bars, bar.example, name);
  GtkWidget *above = gtk_label_new (count);
  GtkWidget *block = adw_bin_new ();

  pz_widget_set_class (column, "at-par", is_best);
  gtk_widget_add_css_class (above, "dim-label");
  gtk_widget_add_css_class (block, "bar");
  gtk_widget_set_size_request (block, -1, (int) (1 + TALLEST_BAR * bar.tries / MAX (most, 1)));
  gtk_box_append (column, above);
  gtk_box_append (column, block);
  gtk_box_append (column, gtk_label_new (label));
}

/* The lowest cost has a bar to itself, and each later bar stands for @span costs. */
static void
show_bars (PzHistogram *self, const PzChart *chart)
{
  const guint range = MAX (chart->counts->len, chart->best + 1) - 1 - chart->best;
  const guint span = MAX (1, (range + MOST_BARS - 2) / (MOST_BARS - 1));
  Bar bars[MOST_BARS] = { 0 };
  guint most = 0;

  for (guint cost = chart->best; cost <= chart->best + range; cost++)
    {
      Bar *bar = &bars[(cost - chart->best + span - 1) / span];

      bar->tries += cost < chart->counts->len ? g_array_index (chart->counts, guint, cost) : 0;
      if (g_ptr_array_index (chart->examples, cost) != NULL)
        bar->example = g_ptr_array_index (chart->examples, cost);
      most = MAX (most, bar->tries);
    }
  for (guint i = 0; i <= (range + span - 1) / span; i++)
    {
      g_autofree char *over = g_strdup_printf ("+%u", i * span);

      add_bar (self, i == 0 ? chart->best_label : over, bars[i], most, i == 0);
    }
}

static void
add_view (PzHistogram *self, const PzChartView *view)
{
  GtkBox *column = add_button (self, self->trap, view->overlay, view->label);
  const PzPuzzle *puzzle = pz_document_get_puzzle (pz_panel_get_editor (self)->document);

  gtk_box_append (column, pz_thumbnail_new (PICTURE_SIZE, puzzle, view->overlay));
  gtk_box_append (column, g_object_new (GTK_TYPE_LABEL, "label", view->label, "wrap", TRUE, NULL));
}

void
pz_histogram_show (PzHistogram *self, const PzChart *chart)
{
  gtk_widget_set_visible (GTK_WIDGET (self), chart != NULL);
  pz_box_clear (self->bars);
  pz_box_clear (self->trap);
  if (chart == NULL)
    return;

  gtk_label_set_text (self->title, chart->title);
  show_bars (self, chart);
  gtk_label_set_text (self->summary, chart->summary);
  gtk_widget_set_visible (GTK_WIDGET (self->trap), chart->trap[0].overlay != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (chart->trap) && chart->trap[i].overlay != NULL; i++)
    add_view (self, &chart->trap[i]);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->overlay_model, follow_overlay, panel);
}

static void
pz_histogram_class_init (PzHistogramClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/histogram.ui");
  gtk_widget_class_bind_template_child (widget_class, PzHistogram, title);
  gtk_widget_class_bind_template_child (widget_class, PzHistogram, bars);
  gtk_widget_class_bind_template_child (widget_class, PzHistogram, summary);
  gtk_widget_class_bind_template_child (widget_class, PzHistogram, trap);
}

static void
pz_histogram_init (PzHistogram *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
