/* Chooses the clues for a set of walls. Each choice rests on the random numbers, on the solve path,
 * on careless play or on the proven par, and never on how CaDiCaL got there. */
#pragma once

#include "core/rng.h"
#include "kinds/akari/puzzle.h"

typedef struct
{
  PzAkariGoal goal;
  PzGrade easiest;
  PzGrade hardest;
  PzGrade planted; /* the most that it may need while every wall still has its clue */
} PzAkariClueTarget;

/* What lasts from one try to the next. */
typedef struct
{
  PzRng rng;
  const PzBudget *budget;
  guint64 work; /* in pencil marks, for the caller to limit */
} PzAkariClueContext;

/* One try on @walls, which has no clues. If it meets @target, *@puzzle is set to a new puzzle.
 * Returns FALSE only when cancelled, or when the budget ended before a par was proven. */
gboolean pz_akari_set_clues (PzAkariClueContext *context, const PzGrid *walls,
                             const PzAkariClueTarget *target, PzPuzzle **puzzle, GError **error);
