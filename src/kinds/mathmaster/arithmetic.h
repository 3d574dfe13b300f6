/* Exact arithmetic on fractions, and what makes an equation true. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

/* A step whose numerator or denominator lies beyond this is undefined. */
#define PZ_MATH_VALUE_LIMIT G_GINT64_CONSTANT (1000000000000000000)

/* In lowest terms, with a positive denominator. */
typedef struct
{
  gint64 numerator;
  gint64 denominator;
} PzMathValue;

/* What a calculation passes through, its result included. */
typedef enum
{
  PZ_MATH_DETOUR_NONE = 0,
  PZ_MATH_DETOUR_FRACTION = 1 << 0,
  PZ_MATH_DETOUR_NEGATIVE = 1 << 1,
} PzMathDetours;

static inline PzMathValue
pz_math_whole (gint64 number)
{
  return (PzMathValue){ number, 1 };
}

static inline gboolean
pz_math_values_equal (PzMathValue a, PzMathValue b)
{
  return a.numerator == b.numerator && a.denominator == b.denominator;
}

/* Whether @op waits for the operator after it, if that one does not bind loosely too. */
static inline gboolean
pz_math_binds_loosely (PzToken op, PzMathOrder order)
{
  return order == PZ_MATH_ORDER_STANDARD
         && (op == PZ_MATH_ADD || op == PZ_MATH_SUBTRACT || op == PZ_MATH_DIFF);
}

/* One step, a @op b. FALSE if it is undefined. */
gboolean pz_math_apply (PzMathValue a, PzToken op, PzMathValue b, PzMathValue *result);

/* The value of one side: @length tokens, numbers and operators by turns. FALSE if a step is
 * undefined. What it passes through is added to @detours, which may be NULL. */
gboolean pz_math_evaluate (const PzToken *tokens, guint length, PzMathOrder order,
                           PzMathValue *value, PzMathDetours *detours);

/* Whether the boss rule @results lets an equation have @value. */
gboolean pz_math_results_allow (PzMathResults results, PzMathValue value);

/* These two take a whole equation, well formed and without a blank. The first says whether it is
 * true and obeys the boss rule. */
gboolean pz_math_holds (const PzToken *tokens, guint length, const PzMathRules *rules);
PzMathDetours pz_math_detours (const PzToken *tokens, guint length, PzMathOrder order);
