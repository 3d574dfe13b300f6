#include "kinds/mathmaster/generate/climb.h"

#include "kinds/mathmaster/generate/hide.h"
#include "kinds/mathmaster/solve.h"

/* A climb ends after so many changes in a row without progress, for each equation. */
#define PATIENCE_PER_EQUATION 8

/* A board may end with so many blanks more than planned, and half as many again. */
#define EXTRA_BLANKS 3

/* The chance that a change also shows a cell, while there is room for more blanks. */
#define SWAP_PERCENT 40

/* For the search for a second answer. */
#define QUICK_NODES 200
#define QUICK_WORK 400000

/* A change that cannot be solved counts as so much work, whether that search or the solve path says
 * so. Thus the solver only saves time, and no board depends on it. */
#define FAILURE_WORK 200000

typedef struct
{
  const PzMathHidingPlan *plan;
  const PzGrid *fixed;
  const PzMathShape *shape; /* of all faces */
  PzRng *rng;
} Climb;

/* A random cell that is a blank, or one that is not; NULL if there is none. */
static const PzMathBlank *
draw_site (const Climb *climb, const PzPuzzle *working, gboolean hidden)
{
  const PzMathBlank *chosen = NULL;
  guint count = 0;

  for (guint i = 0; i < climb->shape->n_blanks; i++)
    {
      const PzMathBlank *site = &climb->shape->blanks[i];

      if ((working->grid->cells[site->cell] == PZ_MATH_BLANK) == hidden
          && climb->fixed->cells[site->cell] != PZ_MATH_BLANK
          && (!site->is_operator || climb->plan->may_hide_operators)
          && !(hidden && site->is_operator && climb->plan->operator_blanks > 0)
          && pz_rng_below (climb->rng, ++count) == 0)
        chosen = site;
    }
  return chosen;
}

/* A new working copy with one more cell hidden, and perhaps another shown; NULL if they do not suit
 * their equations. */
static PzPuzzle *
change (const Climb *climb, const PzPuzzle *working)
{
  const guint most = climb->plan->blanks * 3 / 2 + EXTRA_BLANKS;
  const gboolean swaps = pz_grid_count (working->grid, PZ_MATH_BLANK) >= most
                         || pz_rng_chance (climb->rng, SWAP_PERCENT);
  const PzMathBlank *shown = swaps ? draw_site (climb, working, TRUE) : NULL;
  const PzMathBlank *hidden = draw_site (climb, working, FALSE);
  g_autoptr (PzPuzzle) changed = pz_puzzle_copy (working);
  g_autoptr (PzGrid) grid = pz_grid_copy (working->grid);

  if (hidden == NULL)
    return NULL;

  pz_grid_replace (&changed->grid, grid);
  if (shown != NULL)
    pz_math_show_cell (changed, shown->cell);
  pz_math_hide_cell (changed, hidden->cell);
  return pz_math_suits_its_equations (changed, climb->shape, hidden)
                 && pz_math_has_blanks_throughout (changed, climb->shape)
             ? g_steal_pointer (&changed)
             : NULL;
}

/* Whole rounds of what-ifs take far longer to fail on such a board. */
static gboolean
has_second_answer (const PzPuzzle *working, const PzBudget *budget)
{
  PzMathAllowance allowance = { budget->cancellable, QUICK_NODES, QUICK_WORK };
  g_autoptr (PzMathShape) shape = pz_math_shape_new (working->grid);

  return pz_math_find (working, shape, &(PzMathQuestion){ .intended = working->solution },
                       &allowance, NULL)
         == PZ_MATH_FOUND;
}

static guint
height (PzMathDemands demands)
{
  return demands.hardest + demands.what_ifs;
}

static gboolean
is_hard_enough (const PzMathHidingPlan *plan, PzMathDemands demands)
{
  return demands.hardest >= plan->at_least
         && (plan->grade == PZ_GRADE_NONE || demands.grade >= plan->grade);
}

static gboolean
is_too_hard (const PzMathHidingPlan *plan, PzMathDemands demands)
{
  return demands.hardest > plan->at_most
         || (plan->grade != PZ_GRADE_NONE && demands.grade > plan->grade);
}

gboolean
pz_math_climb (PzPuzzle **working, const PzGrid *fixed, const PzMathHidingPlan *plan, PzRng *rng,
               gint64 *work, const PzBudget *budget)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_of_all_faces ((*working)->solution);
  const Climb climb = { plan, fixed, shape, rng };
  const gboolean graded = plan->grade != PZ_GRADE_NONE;
  PzMathDemands best = pz_math_measure_demands (*working, plan->at_most, graded, budget);

  if (is_too_hard (plan, best))
    return FALSE;

  for (guint idle = 0; !is_hard_enough (plan, best) && *work > 0 && !pz_budget_is_cancelled (budget)
                       && idle < PATIENCE_PER_EQUATION * shape->n_equations;
       idle++)
    {
      g_autoptr (PzPuzzle) changed = change (&climb, *working);
      PzMathDemands demands = { PZ_MATH_BY_GUESS };

      if (changed == NULL)
        continue;
      if (!graded || !has_second_answer (changed, budget))
        demands = pz_math_measure_demands (changed, plan->at_most, graded, budget);
      *work -= demands.hardest == PZ_MATH_BY_GUESS ? FAILURE_WORK : (gint64) demands.work;
      if (is_too_hard (plan, demands) || height (demands) < height (best))
        continue;

      idle = height (demands) > height (best) ? 0 : idle;
      best = demands;
      pz_puzzle_unref (*working);
      *working = g_steal_pointer (&changed);
    }
  return is_hard_enough (plan, best);
}
