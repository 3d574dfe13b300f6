#include "kinds/akari/wall-numbers.h"

#include "kinds/akari/solve/clue-solver.h"

/* So many solutions of the board as it is are kept, to answer for other plain walls too. */
#define MOST_KEPT 64

typedef struct
{
  PzClueSolver *solver;
  PzGrid *trial;
  GPtrArray *kept; /* PzGrid */
} Search;

/* Whether two kept solutions put @digit bulbs beside the plain @wall. */
static gboolean
is_known_to_have_many (const Search *search, PzCell wall, guint digit)
{
  const PzGrid *first = NULL;

  for (guint i = 0; i < search->kept->len; i++)
    {
      const PzGrid *solution = g_ptr_array_index (search->kept, i);

      if (pz_akari_count_beside (solution, wall, PZ_AKARI_BULB) != digit)
        continue;
      if (first != NULL && !pz_grid_equal (first, solution))
        return TRUE;
      first = solution;
    }
  return FALSE;
}

static void
try_digit (Search *search, PzAkariWallNumbers *numbers, guint digit, gboolean is_plain)
{
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;

  if (is_plain && is_known_to_have_many (search, numbers->cell, digit))
    {
      numbers->solvable |= 1U << digit;
      return;
    }

  search->trial->cells[numbers->cell] = pz_akari_clue (digit);
  if (pz_clue_solver_solve (search->solver, search->trial, NULL, &first) != PZ_SAT_SATISFIED)
    return;
  numbers->solvable |= 1U << digit;
  if (pz_clue_solver_solve (search->solver, search->trial, first, &second) == PZ_SAT_REFUTED)
    numbers->unique |= 1U << digit;

  if (is_plain && second != NULL)
    {
      g_ptr_array_insert (search->kept, 0, g_steal_pointer (&first));
      g_ptr_array_insert (search->kept, 0, g_steal_pointer (&second));
      g_ptr_array_set_size (search->kept, (int) MIN (search->kept->len, MOST_KEPT));
    }
}

GArray *
pz_akari_find_wall_numbers (const PzGrid *grid, const PzConstraints *constraints,
                            const PzBudget *budget)
{
  g_autoptr (PzClueSolver) solver = pz_clue_solver_new (grid, budget);
  g_autoptr (PzGrid) trial = pz_grid_copy (grid);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
  Search search = { solver, trial, kept };
  GArray *walls = g_array_new (FALSE, FALSE, sizeof (PzAkariWallNumbers));

  g_assert (grid->width > 0);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const guint room = pz_akari_count_beside (grid, cell, PZ_AKARI_WHITE);
      PzAkariWallNumbers numbers = { cell };

      if (!pz_akari_is_wall (grid->cells[cell]) || pz_constraints_is_locked (constraints, cell))
        continue;
      for (guint digit = 0; digit <= room; digit++)
        if (pz_clue_set_has (constraints->clues, digit)
            && grid->cells[cell] != pz_akari_clue (digit))
          try_digit (&search, &numbers, digit, grid->cells[cell] == PZ_AKARI_WALL);
      trial->cells[cell] = grid->cells[cell];
      if (numbers.solvable != 0)
        g_array_append_val (walls, numbers);
    }
  return walls;
}
