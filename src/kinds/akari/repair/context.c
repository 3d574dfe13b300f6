#include "kinds/akari/repair/context.h"

#include "kinds/akari/solve.h"

#define ALLOWANCE 60000000

/* A question to CaDiCaL takes about so many times as long as the easy techniques. */
#define SEARCH_COST 30

PzAkariRepairContext
pz_akari_repair_context_start (const PzPuzzle *puzzle, const PzBudget *budget)
{
  return (PzAkariRepairContext){ puzzle, pz_budget_silent (budget),
                                 (gint64) ALLOWANCE * budget->effort };
}

gboolean
pz_akari_repair_context_may_go_on (const PzAkariRepairContext *context)
{
  return context->allowance > 0 && !pz_budget_is_cancelled (&context->budget);
}

PzPencilMarks *
pz_akari_repair_context_settle (PzAkariRepairContext *context, const PzGrid *grid)
{
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);

  context->allowance -= pz_grid_area (grid);
  return pz_pencil_marks_settle (pencil) ? g_steal_pointer (&pencil) : NULL;
}

PzSolutions
pz_akari_repair_context_count (PzAkariRepairContext *context, const PzGrid *grid, GPtrArray *pair)
{
  g_autoptr (PzPencilMarks) pencil = pz_akari_repair_context_settle (context, grid);
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;
  PzSolutions solutions;

  if (pencil == NULL || pencil->n_white == 0)
    return PZ_SOLUTIONS_NONE;
  if (pz_pencil_marks_count_open (pencil) == 0)
    return PZ_SOLUTIONS_ONE;

  context->allowance -= (gint64) SEARCH_COST * pz_grid_area (grid);
  solutions = pz_akari_count (grid, &context->budget, &first, &second);
  if (solutions == PZ_SOLUTIONS_UNKNOWN)
    context->allowance -= ALLOWANCE / 2;
  if (solutions == PZ_SOLUTIONS_MANY && pair != NULL)
    {
      g_ptr_array_add (pair, g_steal_pointer (&first));
      g_ptr_array_add (pair, g_steal_pointer (&second));
    }
  return solutions;
}

gboolean
pz_akari_repair_context_accepts (const PzAkariRepairContext *context, PzSolutions solutions)
{
  return solutions == PZ_SOLUTIONS_ONE
         || (solutions == PZ_SOLUTIONS_MANY
             && pz_akari (context->puzzle)->goal == PZ_AKARI_GOAL_PAR);
}
