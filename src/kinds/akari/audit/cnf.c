#include "kinds/akari/audit/cnf.h"

#include "kinds/akari/puzzle.h"

PzCnf
pz_cnf_new (void)
{
  return (PzCnf){ .literals = g_array_new (FALSE, FALSE, sizeof (int)) };
}

void
pz_cnf_clear (PzCnf *cnf)
{
  g_clear_pointer (&cnf->literals, g_array_unref);
}

void
pz_cnf_solution_clear (PzCnfSolution *solution)
{
  g_clear_pointer (&solution->lit_runs, g_array_unref);
}

static void
add (PzCnf *cnf, int literal)
{
  g_array_append_val (cnf->literals, literal);
  cnf->n_clauses += literal == 0;
}

static void
add_either (PzCnf *cnf, int one, int other)
{
  add (cnf, one);
  add (cnf, other);
  add (cnf, 0);
}

static gboolean
is_white (const PzGrid *grid, PzCell cell)
{
  return cell != PZ_CELL_NONE && !pz_akari_is_wall (grid->cells[cell]);
}

/* Returns a variable that says whether the run from @start has a bulb, and allows no second. */
static int
add_run (PzCnf *cnf, const PzGrid *grid, int bulbs, PzCell start, int down, int right)
{
  int lit = bulbs + (int) start;

  for (PzCell cell = pz_grid_step (grid, start, down, right); is_white (grid, cell);
       cell = pz_grid_step (grid, cell, down, right))
    {
      const int before = lit;
      const int bulb = bulbs + (int) cell;

      lit = ++cnf->n_variables;
      add_either (cnf, -before, -bulb);
      add_either (cnf, -before, lit);
      add_either (cnf, -bulb, lit);
      add (cnf, -lit);
      add_either (cnf, before, bulb);
    }
  return lit;
}

/* Of any @wanted + 1 sides one has no bulb, and of any that leave fewer than @wanted one has. */
static void
add_clue (PzCnf *cnf, const PzGrid *grid, int bulbs, PzCell clue)
{
  const PzCell beside[] = { pz_grid_step (grid, clue, -1, 0), pz_grid_step (grid, clue, 1, 0),
                            pz_grid_step (grid, clue, 0, -1), pz_grid_step (grid, clue, 0, 1) };
  const int wanted = (int) pz_akari_clue_value (grid->cells[clue]);
  int sides[G_N_ELEMENTS (beside)];
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (beside); i++)
    if (is_white (grid, beside[i]))
      sides[count++] = bulbs + (int) beside[i];
  if (wanted > count)
    add (cnf, 0);

  for (guint subset = 1; subset < 1U << count; subset++)
    for (int sign = -1; sign <= 1; sign += 2)
      if (__builtin_popcount (subset) == (sign < 0 ? wanted + 1 : count - wanted + 1))
        {
          for (int i = 0; i < count; i++)
            if (subset >> i & 1)
              add (cnf, sign * sides[i]);
          add (cnf, 0);
        }
}

PzCnfSolution
pz_cnf_add_solution (PzCnf *cnf, const PzGrid *grid)
{
  const int bulbs = cnf->n_variables + 1;
  const PzCnfSolution solution = { bulbs, g_array_new (FALSE, FALSE, sizeof (int)) };
  g_autofree int *down = g_new0 (int, grid->width);
  int across = 0;

  cnf->n_variables += (int) pz_grid_area (grid);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const guint column = pz_grid_column (grid, cell);

      if (pz_akari_is_clue (grid->cells[cell]))
        add_clue (cnf, grid, bulbs, cell);
      if (!is_white (grid, cell))
        {
          add (cnf, -(bulbs + (int) cell));
          add (cnf, 0);
          continue;
        }
      if (!is_white (grid, pz_grid_step (grid, cell, 0, -1)))
        {
          across = add_run (cnf, grid, bulbs, cell, 0, 1);
          g_array_append_val (solution.lit_runs, across);
        }
      if (!is_white (grid, pz_grid_step (grid, cell, -1, 0)))
        {
          down[column] = add_run (cnf, grid, bulbs, cell, 1, 0);
          g_array_append_val (solution.lit_runs, down[column]);
        }
      add_either (cnf, across, down[column]);
    }
  return solution;
}

/* Afterwards @high is true if either was, and @low if both were. */
static void
add_comparator (PzCnf *cnf, int *high, int *low)
{
  const int either = ++cnf->n_variables;
  const int both = ++cnf->n_variables;

  add_either (cnf, -*high, either);
  add_either (cnf, -*low, either);
  add (cnf, both);
  add_either (cnf, -*high, -*low);
  *high = either;
  *low = both;
}

/* Each bulb lights two runs. Batcher's odd-even merge sort puts the lit runs first, and the one
 * after those that @than - 1 bulbs light must be dark. Counting only the runs across would do, but
 * is much harder to refute on open boards. */
void
pz_cnf_require_fewer_bulbs (PzCnf *cnf, const PzCnfSolution *solution, guint than)
{
  const guint count = solution->lit_runs->len;
  g_autofree int *sorted = g_memdup2 (solution->lit_runs->data, count * sizeof (int));

  if (than > count / 2)
    return;

  for (guint half = 1; half < count; half *= 2)
    for (guint gap = half; gap > 0; gap /= 2)
      for (guint start = gap % half; start + gap < count; start += 2 * gap)
        for (guint i = start; i < start + gap && i + gap < count; i++)
          if (i / (2 * half) == (i + gap) / (2 * half))
            add_comparator (cnf, &sorted[i], &sorted[i + gap]);
  if (than > 0)
    add (cnf, -sorted[2 * than - 2]);
  add (cnf, 0);
}

/* A solution lights every cell, so no other has all of its bulbs. */
void
pz_cnf_require_another (PzCnf *cnf, const PzCnfSolution *solution, const PzGrid *known)
{
  for (PzCell cell = 0; cell < pz_grid_area (known); cell++)
    if (known->cells[cell] == PZ_AKARI_BULB)
      add (cnf, -(solution->first_bulb + (int) cell));
  add (cnf, 0);
}

void
pz_cnf_require_difference (PzCnf *cnf, const PzGrid *grid, const PzCnfSolution *one,
                           const PzCnfSolution *other)
{
  const int area = (int) pz_grid_area (grid);
  const int differs = cnf->n_variables + 1;

  cnf->n_variables += area;
  for (int cell = 0; cell < area; cell++)
    {
      add_either (cnf, -(differs + cell), one->first_bulb + cell);
      add_either (cnf, -(differs + cell), -(other->first_bulb + cell));
    }
  for (int cell = 0; cell < area; cell++)
    add (cnf, differs + cell);
  add (cnf, 0);
}
