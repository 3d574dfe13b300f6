/* The project's own random numbers (SplitMix64), the same on every machine. Puzzle numbers depend
 * on this sequence, so it can never change. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} PzRng;

static inline PzRng
pz_rng_seeded (guint64 seed)
{
  return (PzRng){ seed };
}

/* C leaves the order of arguments and operands open: draw once in a statement. */
guint64 pz_rng_next (PzRng *rng);

/* From 0 to @bound - 1; @bound is at least 1. */
guint pz_rng_below (PzRng *rng, guint bound);

/* From @low to @high, both included. */
guint pz_rng_between (PzRng *rng, guint low, guint high);

gboolean pz_rng_chance (PzRng *rng, guint percent);
void pz_rng_shuffle (PzRng *rng, gpointer items, guint count, gsize item_size);
