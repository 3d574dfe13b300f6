/* Solving in rounds. A round is every instance of one technique in one position, so that nothing
 * depends on the order of scanning. */
#pragma once

#include "kinds/akari/deduce/deduction.h"
#include "kinds/akari/deduce/pencil-marks.h"

/* So many rounds of what-ifs make a board expert. */
#define PZ_AKARI_EXPERT_WHAT_IFS 3

/* Fills @found with the PzDeduction of the first technique from @simplest to @hardest that has any,
 * and returns it; PZ_AKARI_BY_GUESS if none has. No simpler technique may have a move left. The
 * position stays as it is. */
PzAkariTechnique pz_akari_find_round (PzPencilMarks *pencil, PzAkariTechnique simplest,
                                      PzAkariTechnique hardest, GArray *found);

/* Both write the moves that a round has @found; the second also what the easy techniques make of
 * them. */
void pz_akari_write_round (PzPencilMarks *pencil, const GArray *found);
void pz_akari_apply_round (PzPencilMarks *pencil, const GArray *found);

/* The grade of a solve path from its hardest technique and its rounds of what-ifs. */
PzGrade pz_akari_grade_of (PzAkariTechnique hardest, guint what_if_rounds);

/* Solves a board that has a solution as far as a board of the grade @most allows, and never
 * guesses. Returns the grade that the solve path would give, or PZ_GRADE_NONE where cells stay
 * open. */
PzGrade pz_akari_solve_within (PzPencilMarks *pencil, PzGrade most);
