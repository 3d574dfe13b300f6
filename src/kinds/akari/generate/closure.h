/* Solving for the generator, which knows the solution and so tries only what contradicts it. */
#pragma once

#include "kinds/akari/deduce/deduction.h"
#include "kinds/akari/deduce/pencil-marks.h"

/* Writes in @pencil, which is settled, what the techniques up to @hardest force, in any order. The
 * solve path gets at least as far with them. */
void pz_akari_close (PzPencilMarks *pencil, const PzGrid *solution, PzAkariTechnique hardest);

/* What the solve path does on a board, as far as it gets without a guess. */
typedef struct
{
  PzAkariTechnique hardest;
  guint what_ifs;  /* rounds */
  guint last_open; /* the cells that were open when the hardest technique was last needed */
} PzAkariDemands;

/* Solves the board of an empty @pencil in rounds. */
PzAkariDemands pz_akari_measure_demands (PzPencilMarks *pencil);
