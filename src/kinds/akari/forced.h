/* What a board forces, and how many solutions it has. */
#pragma once

#include "core/report.h"
#include "kinds/akari/puzzle.h"

/* Counts are exact below this, and this beyond. */
#define PZ_AKARI_MOST_COUNTED 1000

/* What some set of solutions has in common. Nothing in it is a guess. */
typedef struct
{
  /* The grid with PZ_AKARI_BULB where each has a bulb, and PZ_AKARI_NO_BULB where none has; NULL
   * if the budget ended. */
  PzGrid *cells;
  guint count; /* 0 if the budget ended */
} PzAkariForced;

/* Of all the solutions of @grid, and of those at par. @report is its own. Nothing is known without
 * a solution, nor at par before that is proven. */
PzAkariForced *pz_akari_find_forced (const PzGrid *grid, const PzReport *report,
                                     const PzBudget *budget);
PzAkariForced *pz_akari_find_forced_at_par (const PzGrid *grid, const PzReport *report,
                                            const PzBudget *budget);

void pz_akari_forced_free (PzAkariForced *forced);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzAkariForced, pz_akari_forced_free)
