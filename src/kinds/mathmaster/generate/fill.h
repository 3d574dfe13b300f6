/* Filling the blanks of a drawing so that every equation is true. */
#pragma once

#include "core/rng.h"
#include "kinds/mathmaster/puzzle.h"

typedef struct
{
  const PzMathRules *rules; /* new numbers start at their min, and new operators are theirs */
  guint largest;            /* of the new numbers */
  gboolean strict_quality; /* if not, it may settle for what is dull, repeated or order-sensitive */
  guint extra_repeats;     /* how much more often than usual one number may be chosen */
} PzMathFilling;

/* A new, full grid in which no equation that had a blank passes through a fraction or a negative
 * value. @drawing is well formed. If a counted number of tries finds none, it returns NULL and sets
 * @hardest to the index, in the drawing's shape, of the equation that failed most often. */
PzGrid *pz_math_fill (const PzGrid *drawing, const PzMathFilling *filling, PzRng *rng,
                      const PzBudget *budget, guint *hardest);
