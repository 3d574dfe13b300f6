#include "kinds/akari/repair/context.h"

#include "kinds/akari/solve.h"
#include "kinds/akari/symmetry.h"

#define ALLOWANCE 60000000

/* A question to CaDiCaL takes about so many times as long as the easy techniques. */
#define SEARCH_COST 30

PzAkariRepairContext
pz_akari_repair_start (const PzPuzzle *puzzle, const PzConstraints *constraints,
                       const PzBudget *budget)
{
  return (PzAkariRepairContext){ puzzle, constraints, pz_budget_silent (budget),
                                 (gint64) ALLOWANCE * budget->effort };
}

gboolean
pz_akari_repair_may_go_on (const PzAkariRepairContext *context)
{
  return context->allowance > 0 && !pz_budget_is_cancelled (&context->budget);
}

gboolean
pz_akari_repair_allows (const PzAkariRepairContext *context, const PzGrid *after)
{
  const PzGrid *before = context->puzzle->grid;

  for (PzCell cell = 0; context->constraints->clues != PZ_ALL_CLUES && cell < pz_grid_area (after);
       cell++)
    if (after->cells[cell] != before->cells[cell] && pz_akari_is_clue (after->cells[cell])
        && !pz_clue_set_has (context->constraints->clues, pz_akari_clue_value (after->cells[cell])))
      return FALSE;
  return pz_constraints_keep_locks (context->constraints, before, after);
}

PzGrid *
pz_akari_repair_change (const PzAkariRepairContext *context, const PzGrid *grid, PzCell cell,
                        PzToken token, const PzGrid *solution)
{
  g_autoptr (PzGrid) changed = pz_grid_copy (grid);
  g_autoptr (PzGrid) found = NULL;
  g_autoptr (PzGrid) second = NULL;
  PzCell images[PZ_AKARI_MOST_IMAGES];
  const guint count = pz_akari_symmetry_images (
      pz_akari_symmetry_named (context->constraints->symmetry), grid, cell, images);

  for (guint i = 0; i < count; i++)
    if (!pz_akari_is_clue (token) || !pz_akari_is_clue (changed->cells[images[i]]))
      changed->cells[images[i]] = MIN (token, PZ_AKARI_WALL);
  changed->cells[cell] = token;

  for (guint i = 0; i < count && pz_akari_is_clue (token); i++)
    if (changed->cells[images[i]] == PZ_AKARI_WALL)
      {
        if (solution == NULL && pz_akari_repair_allows (context, changed))
          pz_akari_count (changed, &context->budget, &found, &second);
        solution = solution != NULL ? solution : found;
        if (solution == NULL)
          return NULL;
        changed->cells[images[i]] =
            pz_akari_clue (pz_akari_count_beside (solution, images[i], PZ_AKARI_BULB));
      }
  return pz_akari_repair_allows (context, changed) ? g_steal_pointer (&changed) : NULL;
}

PzPencilMarks *
pz_akari_repair_settle (PzAkariRepairContext *context, const PzGrid *grid)
{
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);

  context->allowance -= pz_grid_area (grid);
  return pz_pencil_marks_settle (pencil) ? g_steal_pointer (&pencil) : NULL;
}

PzSolutions
pz_akari_repair_count (PzAkariRepairContext *context, const PzGrid *grid, GPtrArray *pair)
{
  g_autoptr (PzPencilMarks) pencil = pz_akari_repair_settle (context, grid);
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
pz_akari_repair_accepts (const PzAkariRepairContext *context, PzSolutions solutions)
{
  return solutions == PZ_SOLUTIONS_ONE
         || (solutions == PZ_SOLUTIONS_MANY
             && pz_akari (context->puzzle)->goal == PZ_AKARI_GOAL_PAR);
}
