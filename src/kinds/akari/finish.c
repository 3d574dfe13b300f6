#include "kinds/akari/finish.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "kinds/akari/generate.h"
#include "kinds/akari/generate/clues.h"

/* For each target. */
#define MOST_TRIES 100
#define MOST_WORK 60000000

/* The best first. A puzzle with the goal unique starts at the first that has it; for the goal par,
 * one solution is the last resort. */
static const PzAkariClueTarget targets[] = {
  { PZ_AKARI_GOAL_PAR, PZ_GRADE_MEDIUM, PZ_GRADE_EXPERT, PZ_GRADE_EASY },
  { PZ_AKARI_GOAL_PAR, PZ_GRADE_EASY, PZ_GRADE_EASY, PZ_GRADE_EASY },
  { PZ_AKARI_GOAL_UNIQUE, PZ_GRADE_EASY, PZ_GRADE_MEDIUM, PZ_GRADE_EASY },
  { PZ_AKARI_GOAL_UNIQUE, PZ_GRADE_EASY, PZ_GRADE_EXPERT, PZ_GRADE_EXPERT },
};

static PzGrid *
strip_clues (const PzGrid *grid)
{
  PzGrid *walls = pz_grid_copy (grid);

  for (PzCell cell = 0; cell < pz_grid_area (walls); cell++)
    walls->cells[cell] = MIN (walls->cells[cell], PZ_AKARI_WALL);
  return walls;
}

/* As pz_akari_set_clues(), with many tries. */
static gboolean
pursue (PzAkariClueContext *context, const PzGrid *walls, PzAkariClueTarget target,
        PzPuzzle **finished, GError **error)
{
  /* Past the generator's sizes, the harder techniques would take minutes. */
  if (target.goal == PZ_AKARI_GOAL_UNIQUE
      && pz_grid_area (walls) > PZ_AKARI_MOST_GENERATED_SIDE * PZ_AKARI_MOST_GENERATED_SIDE)
    target.hardest = target.planted = PZ_GRADE_EASY;

  context->work = 0;
  for (guint i = 0; i < MOST_TRIES && context->work < MOST_WORK && *finished == NULL; i++)
    if (!pz_akari_set_clues (context, walls, &target, finished, error))
      return FALSE;
  return TRUE;
}

PzPuzzle *
pz_akari_finish (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget, GError **error)
{
  const PzAkariGoal goal = pz_akari (puzzle)->goal;
  g_autoptr (PzGrid) walls = strip_clues (puzzle->grid);
  const guint whites = pz_grid_count (walls, PZ_AKARI_WHITE);
  PzAkariClueContext context = { .rng = pz_rng_seeded (seed), .budget = budget };
  PzPuzzle *finished = NULL;

  if (whites == 0 || whites == pz_grid_area (walls))
    {
      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                           _ ("Clues need both walls and white cells. Draw some first."));
      return NULL;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (targets) && finished == NULL; i++)
    if (targets[i].goal >= goal && !pursue (&context, walls, targets[i], &finished, error))
      return NULL;

  if (finished != NULL)
    pz_akari_writable (finished)->goal = goal;
  else
    g_set_error_literal (
        error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
        _ ("No clues were found that make a puzzle of these walls. Add walls where "
           "the board is wide open."));
  return finished;
}
