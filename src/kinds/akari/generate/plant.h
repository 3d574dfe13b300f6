#pragma once

#include "core/rng.h"
#include "kinds/akari/deduce/notebook.h"

/* Looks for a solution that the walls' numbers give away: with a clue on each wall that has a white
 * side, solving within @grade leaves at most @most_open cells open. Returns that grid, new, or NULL
 * if this try got stuck. @notebook is one of @walls, and is written in. */
PzGrid *pz_akari_plant_solution (PzNotebook *notebook, const PzGrid *walls, PzGrade grade,
                                 guint most_open, PzRng *rng, GCancellable *cancellable);

/* Starts @notebook afresh on @grid, and solves it within @grade. Returns the cells left open. */
guint pz_akari_count_unsolved (PzNotebook *notebook, const PzGrid *grid, PzGrade grade);
