/* How a kind judges and helps a player. A position is the grid, filled in as far as the player has
 * come. @report is always the puzzle's own, and has a solution. */
#pragma once

#include "core/budget.h"
#include "core/overlay.h"
#include "core/page.h"

typedef struct PzPlayRules
{
  /* A new overlay of @position, made without a search. Its cells are the mistakes, its caption is
   * the standing ("7 bulbs, par 9"), and its tone is PZ_TONE_GOOD only once it is solved. */
  PzOverlay *(*judge) (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *position);

  /* A new overlay of @position that points at the next move and says it in its caption, or NULL if
   * nothing is left to do. It may search. */
  PzOverlay *(*hint) (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *position,
                      const PzBudget *budget);

  const PzPageRules *page;
} PzPlayRules;
