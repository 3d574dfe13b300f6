/* How a kind awards stars. They belong to a board, and not to its puzzle. */
#pragma once

#include "core/board.h"
#include "core/report.h"

typedef struct PzStarRules
{
  gboolean (*are_alike) (const PzBoard *a, const PzBoard *b);

  /* Adds the warnings about the stars of @board to its @report. */
  void (*check) (const PzBoard *board, const PzBudget *budget, PzReport *report);

  /* A new line that says what each number of stars takes, or which ones @solution gets if it is not
   * NULL. NULL if the board has no stars, or @report does not settle them. */
  char *(*describe) (const PzBoard *board, const PzReport *report, const PzGrid *solution);
} PzStarRules;

/* Adds that line to the string at @text, which may hold NULL. */
static inline void
pz_stars_append (char **text, const PzBoard *board, const PzReport *report, const PzGrid *solution)
{
  const PzStarRules *rules = board->puzzle->kind->stars;
  g_autofree char *stars = rules != NULL ? rules->describe (board, report, solution) : NULL;
  g_autofree char *before = stars != NULL ? g_steal_pointer (text) : NULL;

  if (stars != NULL)
    *text = before != NULL ? g_strjoin (" · ", before, stars, NULL) : g_steal_pointer (&stars);
}
