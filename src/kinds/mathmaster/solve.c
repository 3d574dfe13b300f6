#include "kinds/mathmaster/solve.h"

#include "kinds/mathmaster/solve/linear.h"
#include "kinds/mathmaster/solve/table-search.h"
#include "kinds/mathmaster/solve/tray.h"
#include "kinds/mathmaster/verify.h"

#define WORK G_GUINT64_CONSTANT (600000000)
#define SMALL_SHARE 8

/* Listing the tables may take this share of a deep search's work. */
#define LISTING_SHARE 3

/* A deep search without tables starts again after so many nodes, and half as many more each time.
 */
#define FIRST_RUN_NODES 100

/* With less than this left, no question is begun. */
#define LEAST_WORK 1000
#define LEAST_DEEP_WORK 2000000

/* For each cell of an answer that is copied or verified. */
#define ANSWER_WORK 4

struct PzMathSolver
{
  PzMathState *state;
  PzMathAllowance *allowance;
  guint16 *takers; /* NULL without a tray */
  gboolean has_listed;
  PzMathTables *tables; /* NULL until then, without a tray, and if they are too large */

  /* The question in hand. */
  const PzMathQuestion *question;
  GPtrArray *answers;
  guint most;
  guint nodes_left;
  guint64 most_work;
  gboolean gave_up;
  gboolean is_deep;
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

static gboolean
may_go_on (PzMathSolver *solver)
{
  if (solver->state->filter.work >= solver->most_work
      || g_cancellable_is_cancelled (solver->allowance->cancellable))
    solver->gave_up = TRUE;
  return !solver->gave_up && solver->answers->len < solver->most;
}

/* Prunes until nothing changes. FALSE on a contradiction, and on giving up. */
static gboolean
prune (PzMathSolver *solver, const PzMathQuestion *question)
{
  PzMathState *state = solver->state;

  while (may_go_on (solver))
    {
      if (state->n_stale > 0)
        {
          if (!pz_math_state_filter_next (state))
            return FALSE;
          continue;
        }
      if (!pz_math_demand_copies (state, question->face, question->copies)
          || (solver->takers != NULL && !pz_math_count_tiles (state, solver->takers)))
        return FALSE;
      if (state->n_stale == 0 && solver->is_deep && !pz_math_eliminate (state))
        return FALSE;
      if (state->n_stale == 0)
        return TRUE;
    }
  return FALSE;
}

/* How hard @blank is pressed by its equations. Those that have failed often press harder, which
 * keeps the search in the corner of the board where the trouble is. */
static guint64
pressure_on (const PzMathState *state, guint blank)
{
  const PzMathBlank *site = &state->shape->blanks[blank];
  guint64 pressure = 0;

  for (guint i = 0; i < site->n_equations; i++)
    pressure += 1 + state->failures[site->equations[i]];
  return pressure;
}

/* The open blank with the fewest choices for the pressure on it; with @face among them unless that
 * is PZ_MATH_NO_CELL. */
static guint
most_constrained_blank (PzMathState *state, PzToken face)
{
  guint best = PZ_MATH_NO_BLANK;

  state->filter.work += state->shape->n_blanks;
  for (guint blank = 0; blank < state->shape->n_blanks; blank++)
    if (pz_math_state_is_open (state, blank)
        && (best == PZ_MATH_NO_BLANK
            || state->domain[blank].count * pressure_on (state, best)
                   < state->domain[best].count * pressure_on (state, blank))
        && (face == PZ_MATH_NO_CELL || pz_math_state_may_take (state, blank, face)))
      best = blank;
  return best;
}

/* The least choice of @blank above @face, or PZ_MATH_NO_CELL. Deeper levels shuffle the choices, so
 * a loop cannot go by their index. */
static PzToken
choice_after (PzMathState *state, guint blank, PzToken face)
{
  const PzMathDomain *domain = &state->domain[blank];
  PzToken next = PZ_MATH_N_TOKENS;

  state->filter.work += domain->count;
  for (guint i = 0; i < domain->count; i++)
    if (domain->faces[i] > face)
      next = MIN (next, domain->faces[i]);
  return next < PZ_MATH_N_TOKENS ? next : PZ_MATH_NO_CELL;
}

/* A deep search may come to an answer twice. Returns whether more are wanted. */
static gboolean
keep_answer (const PzGrid *answer, gpointer data)
{
  PzMathSolver *solver = data;
  const PzMathQuestion *question = solver->question;

  solver->state->filter.work += (guint64) pz_grid_area (answer) * ANSWER_WORK;
  if (!pz_grid_equal (answer, question->intended)
      && !(solver->is_deep
           && g_ptr_array_find_with_equal_func (solver->answers, answer, (GEqualFunc) pz_grid_equal,
                                                NULL))
      && (question->unless == NULL || !pz_math_verify (question->unless, answer)))
    g_ptr_array_add (solver->answers, pz_grid_copy (answer));
  return solver->answers->len < solver->most;
}

static void search (PzMathSolver *solver);

/* One node. */
static void
branch (PzMathSolver *solver, guint blank, PzToken face)
{
  const guint mark = pz_math_state_mark (solver->state);

  if (solver->nodes_left == 0)
    {
      solver->gave_up = TRUE;
      return;
    }
  solver->nodes_left--;
  if (pz_math_state_place (solver->state, blank, face))
    search (solver);
  pz_math_state_undo (solver->state, mark);
}

static void
try_each_choice (PzMathSolver *solver, guint blank)
{
  PzMathState *state = solver->state;
  const PzMathQuestion *question = solver->question;
  const PzGrid *like = question->intended != NULL ? question->intended : question->like;
  const PzToken first =
      like != NULL ? like->cells[state->shape->blanks[blank].cell] : PZ_MATH_NO_CELL;

  if (pz_math_state_may_take (state, blank, first))
    branch (solver, blank, first);
  for (PzToken face = choice_after (state, blank, PZ_MATH_NO_CELL);
       face != PZ_MATH_NO_CELL && may_go_on (solver); face = choice_after (state, blank, face))
    if (face != first)
      branch (solver, blank, face);
}

static void
search (PzMathSolver *solver)
{
  const PzMathQuestion *question = solver->question;
  PzMathState *state = solver->state;
  guint blank;

  if (!prune (solver, question))
    return;

  /* A face that must be used finds its place first, so that no answer without it is walked. */
  while (pz_math_copies_missing (state, question->face, question->copies) > 0)
    {
      blank = most_constrained_blank (state, question->face);
      branch (solver, blank, question->face);
      if (!pz_math_state_forbid (state, blank, question->face) || !prune (solver, question))
        return;
    }

  blank = most_constrained_blank (state, PZ_MATH_NO_CELL);
  if (blank == PZ_MATH_NO_BLANK)
    keep_answer (state->position, solver);
  else
    try_each_choice (solver, blank);
}

static void
search_tables (PzMathSolver *solver)
{
  const PzMathQuestion *question = solver->question;
  const PzMathTableQuery query = {
    .like = question->intended != NULL ? question->intended : question->like,
    .face = question->face,
    .copies = pz_math_copies_missing (solver->state, question->face, question->copies),
    .found = keep_answer,
    .data = solver,
  };

  solver->gave_up = !pz_math_search_tables (solver->tables, solver->state, &query,
                                            solver->most_work, solver->allowance->cancellable);
}

static void
search_within_question (PzMathSolver *solver, void (*method) (PzMathSolver *solver))
{
  const PzMathQuestion *question = solver->question;
  PzMathState *state = solver->state;
  const guint blank = state->shape->blank_at[question->cell];
  const guint mark = pz_math_state_mark (state);

  if (question->filling == PZ_MATH_NO_CELL
      || pz_math_state_token (state, blank) == question->filling
      || (pz_math_state_is_open (state, blank)
          && pz_math_state_place (state, blank, question->filling)))
    method (solver);
  pz_math_state_undo (state, mark);
}

/* Each run begins with the equations that have failed the most so far. So it need not go through
 * one part of the board again for each way of filling in another. */
static void
search_with_restarts (PzMathSolver *solver)
{
  for (guint nodes = FIRST_RUN_NODES; solver->gave_up; nodes += nodes / 2)
    {
      solver->gave_up = FALSE;
      if (!may_go_on (solver))
        break;
      solver->nodes_left = nodes;
      search_within_question (solver, search);
    }
}

/* Its work comes out of the deep allowance alone. */
static void
search_deeply (PzMathSolver *solver)
{
  PzMathState *state = solver->state;
  PzMathAllowance *allowance = solver->allowance;
  const guint64 work_before = state->filter.work;

  solver->is_deep = TRUE;
  state->filter.work = 0;
  solver->most_work = allowance->deep_work / 2;
  if (solver->takers != NULL && !solver->has_listed)
    solver->tables =
        pz_math_tables_new (state, solver->most_work / LISTING_SHARE, allowance->cancellable);
  solver->has_listed = TRUE;

  if (solver->tables != NULL)
    {
      solver->gave_up = FALSE;
      search_within_question (solver, search_tables);
    }
  else
    search_with_restarts (solver);
  allowance->deep_work -= MIN (state->filter.work, allowance->deep_work);
  state->filter.work = work_before;
  solver->is_deep = FALSE;
}

static void
answer_question (PzMathSolver *solver)
{
  PzMathState *state = solver->state;

  /* What holds of every answer is never undone. */
  if (state->impossible || !prune (solver, &(const PzMathQuestion){ 0 }))
    {
      state->impossible |= !solver->gave_up;
      return;
    }
  search_within_question (solver, search);
  if (solver->gave_up && solver->answers->len < solver->most
      && solver->allowance->deep_work >= LEAST_DEEP_WORK)
    search_deeply (solver);
}

GPtrArray *
pz_math_solver_list (PzMathSolver *solver, const PzMathQuestion *question, guint most,
                     gboolean *settled)
{
  solver->question = question;
  solver->answers = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
  solver->most = most;
  solver->nodes_left = solver->allowance->nodes;
  solver->most_work = solver->allowance->work / 2;
  solver->gave_up = !pz_math_allowance_spend (solver->allowance, 0);

  answer_question (solver);
  pz_math_allowance_spend (solver->allowance, solver->state->filter.work);
  solver->state->filter.work = 0;

  *settled = solver->answers->len == most || !solver->gave_up;
  return g_steal_pointer (&solver->answers);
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
  const PzMathShape *shape = solver->state->shape;

  for (guint blank = 0; blank < shape->n_blanks; blank++)
    if (pz_math_state_is_open (solver->state, blank))
      g_array_append_val (cells, shape->blanks[blank].cell);
}

GArray *
pz_math_solver_list_choices (const PzMathSolver *solver, PzCell cell)
{
  const PzMathState *state = solver->state;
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

  solver->state = pz_math_state_new (puzzle, shape);
  solver->allowance = allowance;
  if (pz_math (puzzle)->tray != NULL)
    solver->takers = g_new0 (guint16, PZ_MATH_N_TOKENS);
  return solver;
}

void
pz_math_solver_free (PzMathSolver *solver)
{
  pz_math_state_free (solver->state);
  g_clear_pointer (&solver->tables, pz_math_tables_free);
  g_free (solver->takers);
  g_free (solver);
}
