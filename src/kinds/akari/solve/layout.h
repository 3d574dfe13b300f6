/* A grid as the searches see it: its runs, its clues, and which cells they bear on. */
#pragma once

#include "kinds/akari/runs.h"

typedef struct
{
  guint count;
  PzCell cells[PZ_AKARI_MAX_CLUE];
} PzSides;

typedef struct
{
  const PzGrid *grid;
  PzRuns *runs;
  PzSides *sides; /* for a clue, the white cells beside it; for a white cell, the clues beside it */
} PzLayout;

/* @grid must outlive the layout. */
PzLayout *pz_layout_new (const PzGrid *grid);
void pz_layout_free (PzLayout *layout);

/* The run that crosses @run at @cell. */
static inline guint
pz_layout_crossing (const PzLayout *layout, guint run, PzCell cell)
{
  return run < layout->runs->n_across ? layout->runs->down[cell] : layout->runs->across[cell];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzLayout, pz_layout_free)
