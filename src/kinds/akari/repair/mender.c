#include "kinds/akari/repair/mender.h"

#include "kinds/akari/solve.h"

#define ALLOWANCE 60000000

/* A question to CaDiCaL takes about so many times as long as the easy techniques. */
#define SEARCH_COST 30

PzMender
pz_mender_start (const PzPuzzle *puzzle, const PzBudget *budget)
{
  return (PzMender){ puzzle, pz_budget_silent (budget), (gint64) ALLOWANCE * budget->effort };
}

gboolean
pz_mender_may_go_on (const PzMender *mender)
{
  return mender->allowance > 0 && !pz_budget_is_cancelled (&mender->budget);
}

PzNotebook *
pz_mender_settle (PzMender *mender, const PzGrid *grid)
{
  g_autoptr (PzNotebook) notebook = pz_notebook_new (grid);

  mender->allowance -= pz_grid_area (grid);
  return pz_notebook_settle (notebook) ? g_steal_pointer (&notebook) : NULL;
}

PzSolutions
pz_mender_count (PzMender *mender, const PzGrid *grid, GPtrArray *pair)
{
  g_autoptr (PzNotebook) notebook = pz_mender_settle (mender, grid);
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;
  PzSolutions solutions;

  if (notebook == NULL || notebook->n_white == 0)
    return PZ_SOLUTIONS_NONE;
  if (pz_notebook_count_open (notebook) == 0)
    return PZ_SOLUTIONS_ONE;

  mender->allowance -= (gint64) SEARCH_COST * pz_grid_area (grid);
  solutions = pz_akari_count (grid, &mender->budget, &first, &second);
  if (solutions == PZ_SOLUTIONS_UNKNOWN)
    mender->allowance -= ALLOWANCE / 2;
  if (solutions == PZ_SOLUTIONS_MANY && pair != NULL)
    {
      g_ptr_array_add (pair, g_steal_pointer (&first));
      g_ptr_array_add (pair, g_steal_pointer (&second));
    }
  return solutions;
}

gboolean
pz_mender_accepts (const PzMender *mender, PzSolutions solutions)
{
  return solutions == PZ_SOLUTIONS_ONE
         || (solutions == PZ_SOLUTIONS_MANY
             && pz_akari (mender->puzzle)->goal == PZ_AKARI_GOAL_PAR);
}
