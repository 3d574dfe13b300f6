#pragma once

#include "core/rng.h"
#include "kinds/akari/deduce/pencil-marks.h"

/* Looks for a solution that the walls' numbers give away: with a clue on each wall that has a white
 * side, solving within @grade leaves at most @most_open cells open. Returns that grid, new, or NULL
 * if this try got stuck. @pencil is one of @walls, and is written in. */
PzGrid *pz_akari_plant_solution (PzPencilMarks *pencil, const PzGrid *walls, PzGrade grade,
                                 guint most_open, PzRng *rng, GCancellable *cancellable);

/* Starts @pencil afresh on @grid, and solves it within @grade. Returns the cells left open. */
guint pz_akari_count_unsolved (PzPencilMarks *pencil, const PzGrid *grid, PzGrade grade);
