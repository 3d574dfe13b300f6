#include "kinds/mathmaster/solve/search.h"

#include "kinds/mathmaster/solve/linear.h"
#include "kinds/mathmaster/solve/table-search.h"
#include "kinds/mathmaster/solve/tray.h"
#include "kinds/mathmaster/verify.h"

/* A deep search without tables starts again after so many nodes, and half as many more each time.
 */
#define FIRST_RUN_NODES 100

/* For each cell of an answer that is copied or verified. */
#define ANSWER_WORK 4

static gboolean
may_go_on (PzMathSearch *search)
{
  if (search->state->filter.work >= search->most_work
      || g_cancellable_is_cancelled (search->cancellable))
    search->gave_up = TRUE;
  return !search->gave_up && search->answers->len < search->most;
}

/* Prunes until nothing changes. FALSE on a contradiction, and on giving up. */
static gboolean
prune (PzMathSearch *search, const PzMathQuestion *question)
{
  PzMathState *state = search->state;

  while (may_go_on (search))
    {
      if (state->n_stale > 0)
        {
          if (!pz_math_state_filter_next (state))
            return FALSE;
          continue;
        }
      if (!pz_math_demand_copies (state, question->face, question->copies)
          || (search->takers != NULL && !pz_math_count_tiles (state, search->takers)))
        return FALSE;
      if (state->n_stale == 0 && search->is_deep && !pz_math_eliminate (state))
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
  PzMathSearch *search = data;
  const PzMathQuestion *question = search->question;

  search->state->filter.work += (guint64) pz_grid_area (answer) * ANSWER_WORK;
  if (!pz_grid_equal (answer, question->intended)
      && !(search->is_deep
           && g_ptr_array_find_with_equal_func (search->answers, answer, (GEqualFunc) pz_grid_equal,
                                                NULL))
      && (question->unless == NULL || !pz_math_verify (question->unless, answer)))
    g_ptr_array_add (search->answers, pz_grid_copy (answer));
  return search->answers->len < search->most;
}

static void descend (PzMathSearch *search);

/* One node. */
static void
branch (PzMathSearch *search, guint blank, PzToken face)
{
  const guint mark = pz_math_state_mark (search->state);

  if (search->nodes_left == 0)
    {
      search->gave_up = TRUE;
      return;
    }
  search->nodes_left--;
  if (pz_math_state_place (search->state, blank, face))
    descend (search);
  pz_math_state_undo (search->state, mark);
}

static void
try_each_choice (PzMathSearch *search, guint blank)
{
  PzMathState *state = search->state;
  const PzMathQuestion *question = search->question;
  const PzGrid *like = question->intended != NULL ? question->intended : question->like;
  const PzToken first =
      like != NULL ? like->cells[state->shape->blanks[blank].cell] : PZ_MATH_NO_CELL;

  if (pz_math_state_may_take (state, blank, first))
    branch (search, blank, first);
  for (PzToken face = choice_after (state, blank, PZ_MATH_NO_CELL);
       face != PZ_MATH_NO_CELL && may_go_on (search); face = choice_after (state, blank, face))
    if (face != first)
      branch (search, blank, face);
}

static void
descend (PzMathSearch *search)
{
  const PzMathQuestion *question = search->question;
  PzMathState *state = search->state;
  guint blank;

  if (!prune (search, question))
    return;

  /* A face that must be used finds its place first, so that no answer without it is walked. */
  while (pz_math_copies_missing (state, question->face, question->copies) > 0)
    {
      blank = most_constrained_blank (state, question->face);
      branch (search, blank, question->face);
      if (!pz_math_state_forbid (state, blank, question->face) || !prune (search, question))
        return;
    }

  blank = most_constrained_blank (state, PZ_MATH_NO_CELL);
  if (blank == PZ_MATH_NO_BLANK)
    keep_answer (state->position, search);
  else
    try_each_choice (search, blank);
}

static void
descend_tables (PzMathSearch *search)
{
  const PzMathQuestion *question = search->question;
  const PzMathTableQuery query = {
    .like = question->intended != NULL ? question->intended : question->like,
    .face = question->face,
    .copies = pz_math_copies_missing (search->state, question->face, question->copies),
    .found = keep_answer,
    .data = search,
  };

  search->gave_up = !pz_math_search_tables (search->tables, search->state, &query,
                                            search->most_work, search->cancellable);
}

static void
within_question (PzMathSearch *search, void (*method) (PzMathSearch *search))
{
  const PzMathQuestion *question = search->question;
  PzMathState *state = search->state;
  const guint blank = state->shape->blank_at[question->cell];
  const guint mark = pz_math_state_mark (state);

  if (question->filling == PZ_MATH_NO_CELL
      || pz_math_state_token (state, blank) == question->filling
      || (pz_math_state_is_open (state, blank)
          && pz_math_state_place (state, blank, question->filling)))
    method (search);
  pz_math_state_undo (state, mark);
}

/* Each run begins with the equations that have failed the most so far. So it need not go through
 * one part of the board again for each way of filling in another. */
void
pz_math_search_with_restarts (PzMathSearch *search)
{
  for (guint nodes = FIRST_RUN_NODES; search->gave_up; nodes += nodes / 2)
    {
      search->gave_up = FALSE;
      if (!may_go_on (search))
        break;
      search->nodes_left = nodes;
      within_question (search, descend);
    }
}

gboolean
pz_math_search_prune_root (PzMathSearch *search)
{
  return prune (search, &(const PzMathQuestion){ 0 });
}

void
pz_math_search_once (PzMathSearch *search)
{
  within_question (search, descend);
}

void
pz_math_search_over_tables (PzMathSearch *search)
{
  search->gave_up = FALSE;
  within_question (search, descend_tables);
}
