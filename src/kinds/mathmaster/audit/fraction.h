/* The audit's own arithmetic, written from the rules and apart from the solver's. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

/* In lowest terms, with a positive @bottom; or undefined, with a @bottom of 0. */
typedef struct
{
  gint64 top;
  gint64 bottom;
} PzFraction;

/* The value of one side of an equation: numbers and operators by turns. */
PzFraction pz_fraction_of_side (const PzToken *tokens, guint length, PzMathOrder order);

/* Whether a defined @value obeys the boss rule. Each trial division is taken from @work, and the
 * answer means nothing once that is used up. */
gboolean pz_fraction_obeys (PzFraction value, PzMathResults results, gint64 *work);
