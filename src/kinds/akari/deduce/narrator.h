/* Turns rounds of deductions into the steps of a path, and writes them in the notebook. */
#pragma once

#include "kinds/akari/deduce/deduction.h"
#include "kinds/akari/deduce/notebook.h"

typedef struct
{
  PzNotebook *notebook; /* of the grid under the turn */
  PzPath *path;         /* speaks of the grid as it is */
  PzGrid *grid;
  PzCell *home; /* where each cell of the notebook lies in the grid */
  guint rounds;
  guint links; /* of all chains so far */
} PzNarrator;

PzNarrator *pz_narrator_new (const PzGrid *grid, PzTurn turn);
void pz_narrator_free (PzNarrator *narrator);

/* Adds a round with a step for each instance in @found that still decides something: the shortest
 * chains first, and otherwise in reading order. Returns the length of its shortest chain, or 0. */
guint pz_narrator_tell_round (PzNarrator *narrator, PzAkariTechnique technique,
                              const GArray *found);

/* Adds a round that places a bulb without a reason, because there is none or, with @spent, because
 * none was looked for. */
void pz_narrator_tell_guess (PzNarrator *narrator, PzCell cell, gboolean spent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzNarrator, pz_narrator_free)
