#include "kinds/mathmaster/solve.h"

#include "kinds/mathmaster/solve/search.h"

#define WORK G_GUINT64_CONSTANT (600000000)
#define SMALL_SHARE 8

/* Listing the tables may take this share of a deep search's work. */
#define LISTING_SHARE 3

/* With less than this left, no question is begun. */
#define LEAST_WORK 1000
#define LEAST_DEEP_WORK 2000000

struct PzMathSolver
{
  PzMathSearch search;
  PzMathAllowance *allowance;
  gboolean has_listed; /* the tables, or tried to */
};

PzMathAllowance
pz_math_allowance (const PzBudget *budget)
{
  return (PzMathAllowance){ budget->cancellable, PZ_MATH_NODES * budget->effort,
                            WORK * budget->effort, WORK * budget->effort };
}

PzMathAllowance
pz_math_small_allowance (const PzBudget *budget)
{
  PzMathAllowance allowance = pz_math_allowance (budget);

  allowance.nodes /= SMALL_SHARE;
  allowance.work /= SMALL_SHARE;
  allowance.deep_work = 0;
  return allowance;
}

gboolean
pz_math_allowance_spend (PzMathAllowance *allowance, guint64 work)
{
  allowance->work -= MIN (work, allowance->work);
  return allowance->work >= LEAST_WORK && !g_cancellable_is_cancelled (allowance->cancellable);
}

/* Its work comes out of the deep allowance alone. */
static void
search_deeply (PzMathSolver *solver)
{
  PzMathSearch *search = &solver->search;
  PzMathState *state = search->state;
  PzMathAllowance *allowance = solver->allowance;
  const guint64 work_before = state->filter.work;

  search->is_deep = TRUE;
  state->filter.work = 0;
  search->most_work = allowance->deep_work / 2;
  if (search->takers != NULL && !solver->has_listed)
    search->tables =
        pz_math_tables_new (state, search->most_work / LISTING_SHARE, allowance->cancellable);
  solver->has_listed = TRUE;

  if (search->tables != NULL)
    pz_math_search_over_tables (search);
  else
    pz_math_search_with_restarts (search);
  allowance->deep_work -= MIN (state->filter.work, allowance->deep_work);
  state->filter.work = work_before;
  search->is_deep = FALSE;
}

static void
answer_question (PzMathSolver *solver)
{
  PzMathSearch *search = &solver->search;
  PzMathState *state = search->state;

  /* What holds of every answer is never undone. */
  if (state->impossible || !pz_math_search_prune_root (search))
    {
      state->impossible |= !search->gave_up;
      return;
    }
  pz_math_search_once (search);
  if (search->gave_up && search->answers->len < search->most
      && solver->allowance->deep_work >= LEAST_DEEP_WORK)
    search_deeply (solver);
}

GPtrArray *
pz_math_solver_list (PzMathSolver *solver, const PzMathQuestion *question, guint most,
                     gboolean *settled)
{
  PzMathSearch *search = &solver->search;

  search->question = question;
  search->cancellable = solver->allowance->cancellable;
  search->answers = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
  search->most = most;
  search->nodes_left = solver->allowance->nodes;
  search->most_work = solver->allowance->work / 2;
  search->gave_up = !pz_math_allowance_spend (solver->allowance, 0);

  answer_question (solver);
  pz_math_allowance_spend (solver->allowance, search->state->filter.work);
  search->state->filter.work = 0;

  *settled = search->answers->len == most || !search->gave_up;
  return g_steal_pointer (&search->answers);
}

PzMathOutcome
pz_math_solver_find (PzMathSolver *solver, const PzMathQuestion *question, PzGrid **answer)
{
  gboolean settled;
  g_autoptr (GPtrArray) answers = pz_math_solver_list (solver, question, 1, &settled);

  if (answers->len == 0)
    return settled ? PZ_MATH_REFUTED : PZ_MATH_UNDECIDED;
  if (answer != NULL)
    *answer = g_ptr_array_steal_index (answers, 0);
  return PZ_MATH_FOUND;
}

void
pz_math_solver_add_open_cells (const PzMathSolver *solver, GArray *cells)
{
  const PzMathShape *shape = solver->search.state->shape;

  for (guint blank = 0; blank < shape->n_blanks; blank++)
    if (pz_math_state_is_open (solver->search.state, blank))
      g_array_append_val (cells, shape->blanks[blank].cell);
}

GArray *
pz_math_solver_list_choices (const PzMathSolver *solver, PzCell cell)
{
  const PzMathState *state = solver->search.state;
  const guint blank = state->shape->blank_at[cell];

  if (pz_math_state_is_open (state, blank))
    return g_array_append_vals (pz_tokens_new (), state->domain[blank].faces,
                                state->domain[blank].count);
  return g_array_append_vals (pz_tokens_new (), &state->position->cells[cell], 1);
}

PzMathOutcome
pz_math_find (const PzPuzzle *puzzle, const PzMathShape *shape, const PzMathQuestion *question,
              PzMathAllowance *allowance, PzGrid **answer)
{
  g_autoptr (PzMathSolver) solver = pz_math_solver_new (puzzle, shape, allowance);

  return pz_math_solver_find (solver, question, answer);
}

PzMathSolver *
pz_math_solver_new (const PzPuzzle *puzzle, const PzMathShape *shape, PzMathAllowance *allowance)
{
  PzMathSolver *solver = g_new0 (PzMathSolver, 1);

  solver->search.state = pz_math_state_new (puzzle, shape);
  solver->allowance = allowance;
  if (pz_math (puzzle)->tray != NULL)
    solver->search.takers = g_new0 (guint16, PZ_MATH_N_TOKENS);
  return solver;
}

void
pz_math_solver_free (PzMathSolver *solver)
{
  pz_math_state_free (solver->search.state);
  g_clear_pointer (&solver->search.tables, pz_math_tables_free);
  g_free (solver->search.takers);
  g_free (solver);
}
