#include "gui/inspector/histogram.h"

#include "gui/panel.h"
#include "gui/widgets.h"

#define MOST_BARS 9
#define TALLEST_BAR 56

struct _PzHistogram
{
  AdwBin parent_instance;
  GtkBox *bars;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (PzHistogram, pz_histogram, ADW_TYPE_BIN)

static void
pz_histogram_class_init (PzHistogramClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/histogram.ui");
  gtk_widget_class_bind_template_child (widget_class, PzHistogram, bars);
  gtk_widget_class_bind_template_child (widget_class, PzHistogram, summary);
}

static void
pz_histogram_init (PzHistogram *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_bar (const char *name, guint tries, guint most, gboolean is_best)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *bar = adw_bin_new ();
  g_autofree char *count = g_strdup_printf ("%u", tries);
  GtkWidget *above = gtk_label_new (count);

  gtk_widget_set_valign (column, GTK_ALIGN_END);
  gtk_widget_add_css_class (column, is_best ? "at-par" : "over-par");
  gtk_widget_add_css_class (above, "dim-label");
  gtk_widget_add_css_class (bar, "bar");
  gtk_widget_set_size_request (bar, -1, (int) (1 + TALLEST_BAR * tries / MAX (most, 1)));
  gtk_box_append (GTK_BOX (column), above);
  gtk_box_append (GTK_BOX (column), bar);
  gtk_box_append (GTK_BOX (column), gtk_label_new (name));
  return column;
}

/* The best cost has a bar to itself, and each later bar stands for @span costs. */
static void
show_bars (PzHistogram *self, const PzChart *chart)
{
  const guint best = chart->best;
  guint tries[MOST_BARS] = { 0 };
  guint worst = best;
  guint most = 0;

  for (guint cost = best; cost < chart->counts->len; cost++)
    if (g_array_index (chart->counts, guint, cost) > 0)
      worst = cost;

  const guint span = MAX (1, (worst - best + MOST_BARS - 2) / (MOST_BARS - 1));

  for (guint cost = best; cost <= worst && cost < chart->counts->len; cost++)
    {
      guint *bar = &tries[(cost - best + span - 1) / span];

      *bar += g_array_index (chart->counts, guint, cost);
      most = MAX (most, *bar);
    }
  for (guint bar = 0; bar <= (worst - best + span - 1) / span; bar++)
    {
      g_autofree char *over = g_strdup_printf ("+%u", bar * span);

      gtk_box_append (self->bars,
                      new_bar (bar == 0 ? chart->best_label : over, tries[bar], most, bar == 0));
    }
}

void
pz_histogram_show (PzHistogram *self, const PzChart *chart)
{
  gtk_widget_set_visible (GTK_WIDGET (self), chart != NULL);
  pz_box_clear (self->bars);
  if (chart == NULL)
    return;

  show_bars (self, chart);
  gtk_label_set_text (self->summary, chart->summary);
}
