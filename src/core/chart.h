/* How model players fare on a board that has many answers of different cost. */
#pragma once

#include "core/overlay.h"

/* An answer to look at, with a short name. */
typedef struct
{
  char *label;
  PzOverlay *overlay;
} PzChartView;

/* It owns its members; the texts are translated. */
typedef struct
{
  char *title;
  char *summary;  /* a few sentences */
  GArray *counts; /* guint: how many tries ended with each cost */
  guint tries;
  guint best; /* the lowest cost that is known to be possible */
  char *best_label;
  GPtrArray *examples; /* PzOverlay, or NULL: an answer of each cost in @counts, and of @best */

  /* Where the players go wrong, and the nearest answer at the lowest cost. All zeros if they never
   * do, or if that cost is not proven. */
  PzChartView trap[2];

  gpointer simulation; /* what the kind made the chart from */
  GDestroyNotify free_simulation;
} PzChart;

PzChart *pz_chart_new (void);
void pz_chart_free (PzChart *chart);
