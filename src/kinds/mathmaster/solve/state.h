/* Where a search stands: the faces that each blank may still take, and the way back. */
#pragma once

#include "kinds/mathmaster/filter.h"

/* A blank is open while it is PZ_MATH_BLANK in @position; then it has two choices or more. */
typedef struct
{
  const PzMathShape *shape;
  PzGrid *position;
  PzMathDomain *domain; /* for each blank */
  PzMathFilter filter;  /* with the rules, the tiles left and the work done */
  GArray *faces;        /* PzToken: each that the player has, once, sorted */
  guint *failures;      /* for each equation, how often it has been at a dead end */
  gboolean impossible;  /* a blank had no choice from the start */

  /* Private. */
  PzToken *pool;
  GArray *trail;
  guint *rows;  /* for each equation: 0 if it is filtered, else what filtering it will cost */
  guint *stale; /* the equations that are not */
  guint n_stale;
} PzMathState;

/* @shape must outlive the state. It may hold only some of the puzzle's equations. */
PzMathState *pz_math_state_new (const PzPuzzle *puzzle, const PzMathShape *shape);
void pz_math_state_free (PzMathState *state);

/* Each changes an open blank, and returns FALSE if that leaves it no face, or no tile. The first
 * takes @kept, a copy of the blank's choices from which some may have been dropped. */
gboolean pz_math_state_narrow (PzMathState *state, guint blank, PzMathDomain kept);
gboolean pz_math_state_place (PzMathState *state, guint blank, PzToken face);
gboolean pz_math_state_forbid (PzMathState *state, guint blank, PzToken face);

/* Filters the cheapest of the stale equations. FALSE if nothing completes it. */
gboolean pz_math_state_filter_next (PzMathState *state);

/* A mark is taken while no equation is stale, and undoing goes back to it. */
guint pz_math_state_mark (const PzMathState *state);
void pz_math_state_undo (PzMathState *state, guint mark);

/* The choices in @partial are the state's own. */
void pz_math_state_read_equation (const PzMathState *state, guint index,
                                  PzMathPartialEquation *partial);

gboolean pz_math_state_may_take (PzMathState *state, guint blank, PzToken face);

static inline PzToken
pz_math_state_token (const PzMathState *state, guint blank)
{
  return state->position->cells[state->shape->blanks[blank].cell];
}

static inline gboolean
pz_math_state_is_open (const PzMathState *state, guint blank)
{
  return pz_math_state_token (state, blank) == PZ_MATH_BLANK;
}
