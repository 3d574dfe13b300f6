/* The rules of one Akari grid, as clauses. */
#pragma once

#include "kinds/akari/solve/region.h"
#include "sat/sat.h"

typedef struct
{
  const PzLayout *layout;
  PzSat *sat;
  PzLiteral *bulb; /* for each cell: it holds a bulb */
  PzLiteral *lit;  /* for each run: it holds a bulb */
} PzFormula;

/* Every rule, for what @propagator leaves open. Its layout must outlive the formula. */
PzFormula *pz_formula_new (const PzPropagator *propagator, GCancellable *cancellable);

/* Only the rule that no bulb lights another. */
PzFormula *pz_formula_new_bare (const PzLayout *layout, GCancellable *cancellable);

void pz_formula_free (PzFormula *formula);

/* If @condition holds, @cell gets what it asks for: light if it is white, bulbs if it is a clue. */
void pz_formula_require_cell (PzFormula *formula, PzCell cell, PzLiteral condition);

/* A literal that, when true, puts at least so many bulbs in @region; PZ_SAT_FALSE if it has too few
 * runs for that. The clauses grow with the square of the number of runs. */
PzLiteral pz_formula_at_least (PzFormula *formula, const PzAkariRegion *region, guint bulbs);

/* Straight after PZ_SAT_SATISFIED: a new grid with the bulbs of the model. */
PzGrid *pz_formula_read (const PzFormula *formula);

/* @conflicts at the default effort on a small board, scaled to @budget and down to the size of
 * @grid: a conflict takes longer on a large one. */
gint64 pz_formula_allowance (const PzGrid *grid, const PzBudget *budget, guint conflicts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzFormula, pz_formula_free)
