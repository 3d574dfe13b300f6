#include "binary-search.h"

#include <time.h>

#include "kinds/akari/solve/formula.h"
#include "sat/counter.h"

#define CONFLICTS_BETWEEN_LOOKS_AT_CLOCK 2000

static PzSatAnswer
solve_before (PzSat *sat, PzLiteral assumption, clock_t deadline)
{
  PzSatAnswer answer = PZ_SAT_UNKNOWN;

  while (answer == PZ_SAT_UNKNOWN && clock () < deadline)
    {
      gint64 conflicts = CONFLICTS_BETWEEN_LOOKS_AT_CLOCK;

      pz_sat_assume (sat, assumption);
      answer = pz_sat_solve (sat, &conflicts);
    }
  return answer;
}

static guint
count_bulbs (const PzFormula *formula)
{
  g_autoptr (PzGrid) solution = pz_formula_read (formula);

  return pz_grid_count (solution, PZ_AKARI_BULB);
}

guint
binary_search_par (const PzGrid *grid, double seconds)
{
  const clock_t deadline = clock () + (clock_t) (seconds * CLOCKS_PER_SEC);
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzFormula) formula = pz_formula_new_bare (layout, NULL);
  g_autoptr (GArray) bulbs = pz_literals_new ();
  g_autoptr (GArray) counter = NULL;
  guint lower = 0;
  guint upper;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      pz_formula_require_cell (formula, cell, PZ_SAT_TRUE);
      if (grid->cells[cell] == PZ_AKARI_WHITE)
        pz_literals_add (bulbs, formula->bulb[cell]);
    }
  if (solve_before (formula->sat, PZ_SAT_TRUE, deadline) != PZ_SAT_SATISFIED)
    return 0;
  upper = count_bulbs (formula);
  counter = pz_sat_add_counter (formula->sat, (PzLiteral *) bulbs->data, bulbs->len, upper);

  while (lower < upper)
    {
      const guint middle = (lower + upper) / 2;
      const PzSatAnswer answer =
          solve_before (formula->sat, pz_counter_at_most (counter, middle), deadline);

      if (answer == PZ_SAT_UNKNOWN)
        return 0;
      if (answer == PZ_SAT_SATISFIED)
        upper = count_bulbs (formula);
      else
        lower = middle + 1;
    }
  return upper;
}
