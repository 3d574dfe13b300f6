#include "kinds/mathmaster/solve/state.h"

#include <string.h>

#include "kinds/mathmaster/tiles.h"

/* Looking through a list takes this many entries to equal one unit of work. */
#define ENTRIES_PER_WORK 4

typedef struct
{
  guint blank;
  guint count; /* of its choices before */
} Change;

void
pz_math_state_read_equation (const PzMathState *state, guint index, PzMathPartialEquation *partial)
{
  const PzMathEquation *equation = &state->shape->equations[index];

  partial->length = equation->length;
  partial->equals = equation->equals;
  pz_math_equation_read (equation, state->position, partial->tokens);
  for (guint place = 0; place < equation->length; place++)
    if (partial->tokens[place] == PZ_MATH_BLANK)
      partial->domain[place] = state->domain[state->shape->blank_at[equation->cells[place]]];
}

static void
make_stale (PzMathState *state, guint equation)
{
  PzMathPartialEquation partial;

  if (state->rows[equation] == 0)
    state->stale[state->n_stale++] = equation;
  pz_math_state_read_equation (state, equation, &partial);
  state->filter.work += partial.length;
  state->rows[equation] = pz_math_partial_equation_rows (&partial);
}

/* Narrows @blank, and makes its equations stale, but for @settled, which needs no second look. */
static gboolean
narrow (PzMathState *state, guint blank, PzMathDomain kept, guint settled)
{
  const PzMathBlank *site = &state->shape->blanks[blank];
  const Change change = { blank, state->domain[blank].count };
  guint16 *stock = state->filter.stock;

  if (kept.count == 0 || (kept.count == 1 && stock != NULL && stock[kept.faces[0]] == 0))
    {
      for (guint i = 0; i < site->n_equations; i++)
        state->failures[site->equations[i]]++;
      return FALSE;
    }
  if (kept.count == change.count && kept.count > 1)
    return TRUE;

  g_array_append_val (state->trail, change);
  state->domain[blank] = kept;
  if (kept.count == 1)
    {
      state->position->cells[site->cell] = kept.faces[0];
      if (stock != NULL)
        stock[kept.faces[0]]--;
    }
  for (guint i = 0; i < site->n_equations; i++)
    if (site->equations[i] != settled)
      make_stale (state, site->equations[i]);
  return TRUE;
}

gboolean
pz_math_state_narrow (PzMathState *state, guint blank, PzMathDomain kept)
{
  return narrow (state, blank, kept, G_MAXUINT);
}

/* The index of @face among the choices of @blank, or their count. */
static guint
find_choice (PzMathState *state, guint blank, PzToken face)
{
  const PzMathDomain *domain = &state->domain[blank];
  guint index = 0;

  while (index < domain->count && domain->faces[index] != face)
    index++;
  state->filter.work += 1 + index / ENTRIES_PER_WORK;
  return index;
}

gboolean
pz_math_state_may_take (PzMathState *state, guint blank, PzToken face)
{
  return find_choice (state, blank, face) < state->domain[blank].count;
}

gboolean
pz_math_state_place (PzMathState *state, guint blank, PzToken face)
{
  PzToken *faces = state->domain[blank].faces;
  const guint index = find_choice (state, blank, face);

  if (index == state->domain[blank].count)
    return FALSE;
  faces[index] = faces[0];
  faces[0] = face;
  return pz_math_state_narrow (state, blank, (PzMathDomain){ faces, 1 });
}

gboolean
pz_math_state_forbid (PzMathState *state, guint blank, PzToken face)
{
  PzMathDomain kept = state->domain[blank];
  const guint index = find_choice (state, blank, face);

  if (index < kept.count)
    pz_math_domain_drop (&kept, index);
  return pz_math_state_narrow (state, blank, kept);
}

static guint
take_cheapest (PzMathState *state)
{
  guint best = 0;
  guint equation;

  for (guint i = 1; i < state->n_stale; i++)
    if (state->rows[state->stale[i]] < state->rows[state->stale[best]])
      best = i;
  state->filter.work += state->n_stale / ENTRIES_PER_WORK;

  equation = state->stale[best];
  state->stale[best] = state->stale[--state->n_stale];
  state->rows[equation] = 0;
  return equation;
}

gboolean
pz_math_state_filter_next (PzMathState *state)
{
  const guint index = take_cheapest (state);
  const PzMathEquation *equation = &state->shape->equations[index];
  PzMathPartialEquation partial;
  PzMathFit fit;

  pz_math_state_read_equation (state, index, &partial);
  fit = pz_math_filter (&state->filter, &partial);
  if (fit == PZ_MATH_FIT_NONE)
    {
      state->failures[index]++;
      return FALSE;
    }

  for (guint place = 0; place < partial.length; place++)
    if (partial.tokens[place] == PZ_MATH_BLANK
        && !narrow (state, state->shape->blank_at[equation->cells[place]], partial.domain[place],
                    fit == PZ_MATH_FIT_EXACT ? index : G_MAXUINT))
      return FALSE;
  return TRUE;
}

guint
pz_math_state_mark (const PzMathState *state)
{
  return state->trail->len;
}

void
pz_math_state_undo (PzMathState *state, guint mark)
{
  for (guint i = state->trail->len; i-- > mark;)
    {
      const Change *change = &g_array_index (state->trail, Change, i);
      PzToken *token = &state->position->cells[state->shape->blanks[change->blank].cell];

      if (*token != PZ_MATH_BLANK && state->filter.stock != NULL)
        state->filter.stock[*token]++;
      *token = PZ_MATH_BLANK;
      state->domain[change->blank].count = change->count;
    }
  g_array_set_size (state->trail, mark);

  while (state->n_stale > 0)
    state->rows[state->stale[--state->n_stale]] = 0;
}

static void
gather_faces (PzMathState *state, const PzMath *math)
{
  if (math->tray == NULL)
    {
      state->faces = pz_math_allowed_faces (&math->rules);
      state->filter.work += math->rules.max;
      return;
    }

  state->faces = pz_math_tiles_distinct (math->tray);
  state->filter.stock = g_new0 (guint16, PZ_MATH_N_TOKENS);
  for (guint i = 0; i < math->tray->len; i++)
    state->filter.stock[g_array_index (math->tray, PzToken, i)]++;
  state->filter.work += (guint64) math->tray->len * g_bit_storage (math->tray->len);
}

/* Gives each blank its own copy of the faces of its sort. */
static void
copy_domains (PzMathState *state)
{
  const PzMathShape *shape = state->shape;
  const guint n_faces = state->faces->len;
  guint n_operators = 0;

  while (n_operators < n_faces
         && pz_math_is_operator (g_array_index (state->faces, PzToken, n_operators)))
    n_operators++;

  state->pool = g_new (PzToken, (gsize) shape->n_blanks * n_faces + 1);
  state->domain = g_new (PzMathDomain, shape->n_blanks);
  for (guint blank = 0; blank < shape->n_blanks; blank++)
    {
      const gboolean is_operator = shape->blanks[blank].is_operator;
      const PzMathDomain domain = { state->pool + (gsize) blank * n_faces,
                                    is_operator ? n_operators : n_faces - n_operators };

      state->domain[blank] = domain;
      if (domain.count == 0)
        state->impossible = TRUE;
      else
        memcpy (domain.faces, &g_array_index (state->faces, PzToken, is_operator ? 0 : n_operators),
                domain.count * sizeof (PzToken));
      state->filter.work += 1 + domain.count / ENTRIES_PER_WORK;
    }
}

PzMathState *
pz_math_state_new (const PzPuzzle *puzzle, const PzMathShape *shape)
{
  const PzMath *math = pz_math (puzzle);
  PzMathState *state = g_new0 (PzMathState, 1);

  state->shape = shape;
  state->position = pz_grid_copy (puzzle->grid);
  state->filter.rules = math->rules;
  state->trail = g_array_new (FALSE, FALSE, sizeof (Change));
  state->failures = g_new0 (guint, shape->n_equations);
  state->rows = g_new0 (guint, shape->n_equations);
  state->stale = g_new (guint, shape->n_equations);
  state->filter.work = pz_grid_area (puzzle->grid);

  gather_faces (state, math);
  copy_domains (state);

  for (guint i = 0; i < shape->n_equations && !state->impossible; i++)
    make_stale (state, i);
  return state;
}

void
pz_math_state_free (PzMathState *state)
{
  pz_grid_unref (state->position);
  g_free (state->domain);
  g_free (state->filter.stock);
  g_array_unref (state->faces);
  g_free (state->pool);
  g_array_unref (state->trail);
  g_free (state->failures);
  g_free (state->rows);
  g_free (state->stale);
  g_free (state);
}
