/* Turns rounds of deductions into the steps of a path, and writes them in the pencil marks. */
#pragma once

#include "kinds/akari/deduce/deduction.h"
#include "kinds/akari/deduce/pencil-marks.h"

typedef struct
{
  PzPencilMarks *pencil; /* of the grid under the turn */
  PzPath *path;          /* speaks of the grid as it is */
  PzGrid *grid;
  PzCell *original; /* where each cell of the pencil marks lies in the grid */
  guint rounds;
  guint links;     /* of all chains so far */
  gboolean worded; /* whether the steps get sentences */
} PzAkariExplainer;

PzAkariExplainer *pz_akari_explainer_new (const PzGrid *grid, PzTurn turn);
void pz_akari_explainer_free (PzAkariExplainer *explainer);

/* Adds a round with a step for each instance in @found that still decides something: the shortest
 * chains first, and otherwise in reading order. Returns the length of its shortest chain, or 0. */
guint pz_akari_explainer_tell_round (PzAkariExplainer *explainer, PzAkariTechnique technique,
                                     const GArray *found);

/* Adds a round that places a bulb without a reason, because there is none or, with @spent, because
 * none was looked for. */
void pz_akari_explainer_tell_guess (PzAkariExplainer *explainer, PzCell cell, gboolean spent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzAkariExplainer, pz_akari_explainer_free)
