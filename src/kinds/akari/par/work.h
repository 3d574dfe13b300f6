/* What the methods for the par have in common: counted work, and the bounds that they share. */
#pragma once

#include "kinds/akari/solve/region.h"

/* One unit is about one visit to one cell, whatever the method and the size of the board. */
typedef struct
{
  gint64 left; /* a method finishes its step, so this may fall below zero */
  GCancellable *cancellable;
} PzAkariWork;

/* On the bulbs in one region. */
typedef struct
{
  guint lower;
  guint upper;
  PzGrid *best; /* borrowed and written to: a solution that has @upper bulbs in the region */
} PzBounds;

static inline gboolean
pz_akari_work_remains (const PzAkariWork *work)
{
  return work->left > 0 && !g_cancellable_is_cancelled (work->cancellable);
}

static inline gboolean
pz_bounds_meet (const PzBounds *bounds)
{
  return bounds->lower >= bounds->upper;
}
