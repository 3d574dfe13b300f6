#include "kinds/mathmaster/solve/tray.h"

static gboolean
drop_spent_faces (PzMathState *state)
{
  for (guint blank = 0; blank < state->shape->n_blanks; blank++)
    {
      PzMathDomain kept = state->domain[blank];

      if (!pz_math_state_is_open (state, blank))
        continue;
      state->filter.work += kept.count;
      for (guint i = kept.count; i-- > 0;)
        if (state->filter.stock[kept.faces[i]] == 0)
          pz_math_domain_drop (&kept, i);
      if (!pz_math_state_narrow (state, blank, kept))
        return FALSE;
    }
  return TRUE;
}

static gboolean
place_wherever_it_fits (PzMathState *state, PzToken face)
{
  for (guint blank = 0; blank < state->shape->n_blanks; blank++)
    if (pz_math_state_is_open (state, blank) && pz_math_state_may_take (state, blank, face)
        && !pz_math_state_place (state, blank, face))
      return FALSE;
  return TRUE;
}

/* Counts the open blanks of one sort, and how many of them may take each face. */
static guint
count_takers (const PzMathState *state, gboolean operators, guint16 *takers)
{
  guint open = 0;

  for (guint blank = 0; blank < state->shape->n_blanks; blank++)
    if (state->shape->blanks[blank].is_operator == operators
        && pz_math_state_is_open (state, blank))
      {
        open++;
        for (guint i = 0; i < state->domain[blank].count; i++)
          takers[state->domain[blank].faces[i]]++;
      }
  return open;
}

/* With just as many usable tiles as blanks, every one of them has to be used. */
static gboolean
match_tiles_to_blanks (PzMathState *state, gboolean operators, guint16 *takers)
{
  const guint open = count_takers (state, operators, takers);
  PzToken forced = PZ_MATH_NO_CELL;
  guint usable = 0;

  for (guint i = 0; i < state->faces->len; i++)
    {
      const PzToken face = g_array_index (state->faces, PzToken, i);

      usable += MIN (takers[face], state->filter.stock[face]);
      if (takers[face] > 0 && takers[face] <= state->filter.stock[face])
        forced = face;
      takers[face] = 0;
    }
  if (usable == open && forced != PZ_MATH_NO_CELL)
    return place_wherever_it_fits (state, forced);
  return usable >= open;
}

gboolean
pz_math_count_tiles (PzMathState *state, guint16 *takers)
{
  state->filter.work += state->shape->n_blanks + state->faces->len;
  return drop_spent_faces (state) && match_tiles_to_blanks (state, FALSE, takers)
         && match_tiles_to_blanks (state, TRUE, takers);
}

guint
pz_math_copies_missing (const PzMathState *state, PzToken face, guint copies)
{
  for (guint blank = 0; blank < state->shape->n_blanks && copies > 0; blank++)
    copies -= pz_math_state_token (state, blank) == face;
  return copies;
}

gboolean
pz_math_demand_copies (PzMathState *state, PzToken face, guint copies)
{
  const guint missing = pz_math_copies_missing (state, face, copies);
  guint takers = 0;

  if (missing == 0)
    return TRUE;
  for (guint blank = 0; blank < state->shape->n_blanks && takers <= missing; blank++)
    takers += pz_math_state_is_open (state, blank) && pz_math_state_may_take (state, blank, face);
  return takers == missing ? place_wherever_it_fits (state, face) : takers > missing;
}
