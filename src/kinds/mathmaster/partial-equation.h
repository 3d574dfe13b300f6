/* An equation whose blanks still have choices, and the state of the filters that narrow them. */
#pragma once

#include "kinds/mathmaster/puzzle.h"
#include "kinds/mathmaster/shape.h"

/* The faces that a blank may still take, each once and all of the blank's sort. Dropping one moves
 * it behind the others, so putting @count back undoes it. */
typedef struct
{
  PzToken *faces;
  guint count;
} PzMathDomain;

/* An equation part of the way to being filled in. */
typedef struct
{
  guint length;
  guint equals;
  PzToken tokens[PZ_MATH_MAX_LENGTH];
  PzMathDomain domain[PZ_MATH_MAX_LENGTH]; /* where the token is PZ_MATH_BLANK */
} PzMathPartialEquation;

typedef enum
{
  PZ_MATH_FIT_NONE,    /* nothing completes the equation; its choices now mean nothing */
  PZ_MATH_FIT_EXACT,   /* every face that is left is part of a way to complete it */
  PZ_MATH_FIT_BOUNDED, /* too many ways to try: some faces that are left may not fit */
} PzMathFit;

/* Zero it, then set the rules and the stock. One filter serves any number of equations. */
typedef struct
{
  PzMathRules rules;
  guint16 *stock; /* for each token, the tiles left; NULL without a tray. Left as it was found. */
  guint64 work;   /* grows by about one for each addition tried */
  guint16 marks[PZ_MATH_N_TOKENS]; /* private */
} PzMathFilter;

/* The faces at @place: its choices, or the one that is given. */
static inline PzMathDomain
pz_math_partial_equation_faces (const PzMathPartialEquation *partial, guint place)
{
  return partial->tokens[place] == PZ_MATH_BLANK
             ? partial->domain[place]
             : (PzMathDomain){ (PzToken *) &partial->tokens[place], 1 };
}

/* The last choice takes the place of the one at @index, so loops that drop run backwards. */
static inline void
pz_math_domain_drop (PzMathDomain *domain, guint index)
{
  const PzToken face = domain->faces[index];

  domain->faces[index] = domain->faces[--domain->count];
  domain->faces[domain->count] = face;
}
