/* How the sensible players choose a cell. */
#pragma once

#include "kinds/akari/deduce/playout.h"

/* The data of the two functions below, for one playout at a time. */
typedef struct
{
  PzCell *best; /* the cells that would light at least @bar dark ones, when last counted */
  guint n_best;
  guint bar;
  guint retreats; /* of the playout, at that time */
} PzGreed;

/* A cell that lights the most dark cells; of equals, a random one. */
PzCell pz_choose_greedily (PzPlayout *playout, gpointer greed);

/* Of a few cells that light the most or nearly so, the one that settles the most cells for each
 * bulb, counting the bulbs that it forces. */
PzCell pz_choose_looking_ahead (PzPlayout *playout, gpointer greed);
