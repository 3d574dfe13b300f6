/* MathMaster: a crossword of equations, whose blanks are filled with tiles from a tray. */
#pragma once

#include "core/fix.h"
#include "core/kind.h"
#include "core/path.h"
#include "kinds/mathmaster/token.h"

#define PZ_MATH_MAX_SIDE 63
#define PZ_MATH_MAX_TILES 4096

typedef enum
{
  PZ_MATH_ORDER_STANDARD,
  PZ_MATH_ORDER_LEFT_TO_RIGHT,
  PZ_MATH_N_ORDERS,
} PzMathOrder;

/* The boss rule: what the value of every equation must be. */
typedef enum
{
  PZ_MATH_RESULTS_ANY,
  PZ_MATH_RESULTS_EVEN,
  PZ_MATH_RESULTS_ODD,
  PZ_MATH_RESULTS_PRIME,
  PZ_MATH_N_RESULTS,
} PzMathResults;

typedef struct
{
  PzMathOrder order;
  PzMathResults results;
  guint min;
  guint max;
  PzMathOperators operators; /* those that the player may type where there is no tray */
} PzMathRules;

#define PZ_MATH_DEFAULT_RULES                                  \
  {                                                            \
    .min = 1, .max = 199, .operators = PZ_MATH_BASIC_OPERATORS \
  }

typedef struct
{
  PzPuzzle puzzle;
  PzMathRules rules;
  GArray *tray; /* PzToken; NULL in a Math Crossword. Each copy of a puzzle has its own. */
} PzMath;

extern const PzKind pz_math_kind;

/* As in JSON, then NULL. */
extern const char *const pz_math_order_names[];
extern const char *const pz_math_results_names[];

gboolean pz_math_rules_equal (const PzMathRules *a, const PzMathRules *b);

static inline const PzMath *
pz_math (const PzPuzzle *puzzle)
{
  g_assert (puzzle->kind == &pz_math_kind);
  return (const PzMath *) puzzle;
}

/* For a puzzle that is not shared yet. */
static inline PzMath *
pz_math_writable (PzPuzzle *puzzle)
{
  return (PzMath *) pz_math (puzzle);
}
