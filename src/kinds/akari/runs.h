/* Runs: the stretches of white cells between walls. A bulb lights the two runs that it lies in. */
#pragma once

#include "kinds/akari/puzzle.h"

#define PZ_RUN_NONE G_MAXUINT

typedef struct
{
  PzCell first;
  guint stride; /* from one cell to the next: 1 across, the grid's width down */
  guint length;
} PzRun;

typedef struct
{
  PzRun *all; /* the row runs in reading order, then the column runs from left to right */
  guint count;
  guint n_across; /* how many are row runs */
  guint *across;  /* for each cell, the index of its row run; PZ_RUN_NONE for a wall */
  guint *down;    /* and of its column run */
} PzRuns;

/* Only the walls of @grid matter, so it may be a solution or a position. */
PzRuns *pz_runs_new (const PzGrid *grid);
void pz_runs_free (PzRuns *runs);

/* @index is from 0 to the run's length - 1. */
static inline PzCell
pz_run_cell (const PzRun *run, guint index)
{
  return run->first + index * run->stride;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzRuns, pz_runs_free)
