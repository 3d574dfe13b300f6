#include "core/chart.h"

static void
free_example (gpointer overlay)
{
  if (overlay != NULL)
    pz_overlay_unref (overlay);
}

PzChart *
pz_chart_new (void)
{
  PzChart *chart = g_new0 (PzChart, 1);

  chart->examples = g_ptr_array_new_with_free_func (free_example);
  return chart;
}

void
pz_chart_free (PzChart *chart)
{
  g_free (chart->title);
  g_free (chart->summary);
  g_array_unref (chart->counts);
  g_free (chart->best_label);
  g_ptr_array_unref (chart->examples);
  for (gsize i = 0; i < G_N_ELEMENTS (chart->trap); i++)
    {
      g_free (chart->trap[i].label);
      free_example (chart->trap[i].overlay);
    }
  chart->free_simulation (chart->simulation);
  g_free (chart);
}
