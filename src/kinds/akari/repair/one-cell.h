#pragma once

#include "kinds/akari/repair/context.h"

/* A new array of PzGrid that differ from the puzzle's in one cell and its images, and suit its
 * goal, best first: those that agree with the stored solution, then the nearest to the grade that
 * is wanted or else the easiest, then the least changed number. Walls are added or removed only
 * where no change of a clue will do. @finding is the report's no-solution, multiple-solutions or
 * empty-board. */
GPtrArray *pz_akari_mend_one_cell (PzAkariRepairContext *context, const PzFinding *finding);
