#include "kinds/mathmaster/solve/bounds.h"

#include <math.h>

#include "kinds/mathmaster/arithmetic.h"

/* Every result is widened by this share of itself, which is more than rounding can take away. */
#define SLACK 1e-15

/* Past this many ways to choose a side's operators, nothing is said about its value. */
#define MOST_OPERATOR_ROWS 128

/* 2 to the 14th is more than any number in a cell. */
#define GREATEST_LOGARITHM 13

#define STEP_WORK 3

typedef struct
{
  double low;
  double high;
} Range;

static const Range nothing = { INFINITY, -INFINITY };
static const Range anything = { -(double) PZ_MATH_VALUE_LIMIT, (double) PZ_MATH_VALUE_LIMIT };

typedef struct
{
  PzMathFilter *filter;
  guint first;
  guint last;
  Range numbers[PZ_MATH_MAX_LENGTH];          /* at the even places */
  PzMathDomain operators[PZ_MATH_MAX_LENGTH]; /* at the odd ones */
} Side;

static gboolean
is_empty (Range range)
{
  return range.low > range.high;
}

static Range
join (Range a, Range b)
{
  return (Range){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

static Range
meet (Range a, Range b)
{
  return (Range){ MAX (a.low, b.low), MIN (a.high, b.high) };
}

static Range
estimate_on_naturals (Range a, PzToken op, Range b)
{
  const gboolean positive = a.low > 0 && b.low > 0;

  if (a.high < 0)
    return nothing;

  switch (op)
    {
    case PZ_MATH_REMAINDER:
      return a.high < b.low ? a : (Range){ 0, MIN (a.high, b.high - 1) };
    case PZ_MATH_GCD:
      return positive ? (Range){ 1, MIN (a.high, b.high) } : (Range){ 0, MAX (a.high, b.high) };
    case PZ_MATH_LCM:
      return (Range){ positive ? MAX (a.low, b.low) : 0, a.high * b.high };
    case PZ_MATH_LOG:
      return (Range){ 0, GREATEST_LOGARITHM };
    default:
      return b.low > a.high ? nothing : (Range){ 1, anything.high };
    }
}

/* Except after +, - and diff, @b is a single cell's range, so it is whole and not negative. */
static Range
estimate (Range a, PzToken op, Range b)
{
  const Range difference = { a.low - b.high, a.high - b.low };
  const double least_divisor = MAX (b.low, 1);

  switch (op)
    {
    case PZ_MATH_ADD:
      return (Range){ a.low + b.low, a.high + b.high };
    case PZ_MATH_SUBTRACT:
      return difference;
    case PZ_MATH_DIFF:
      return (Range){ MAX (0, MAX (difference.low, -difference.high)),
                      MAX (difference.high, -difference.low) };
    case PZ_MATH_MULTIPLY:
      return (Range){ a.low * (a.low < 0 ? b.high : b.low),
                      a.high * (a.high < 0 ? b.low : b.high) };
    case PZ_MATH_DIVIDE:
      if (b.high < 1)
        return nothing;
      return (Range){ a.low / (a.low < 0 ? least_divisor : b.high),
                      a.high / (a.high < 0 ? b.high : least_divisor) };
    default:
      return estimate_on_naturals (a, op, b);
    }
}

/* Holds every defined value of a @op b. With no operator, it is @b. */
static Range
apply (Range a, PzToken op, Range b)
{
  Range result;

  if (op == PZ_MATH_NO_CELL)
    return b;
  result = is_empty (a) || is_empty (b) ? nothing : estimate (a, op, b);
  if (is_empty (result))
    return nothing;
  return (Range){ result.low - fabs (result.low) * SLACK,
                  result.high + fabs (result.high) * SLACK };
}

/* The side's value, given that it reads "@sum @loose @term" up to the number at @place. */
static Range
range_from (const Side *side, guint place, Range sum, PzToken loose, Range term)
{
  Range range = nothing;

  side->filter->work += STEP_WORK;
  if (place == side->last)
    return apply (sum, loose, term);

  for (guint i = 0; i < side->operators[place + 1].count; i++)
    {
      const PzToken op = side->operators[place + 1].faces[i];
      const Range number = side->numbers[place + 2];

      if (pz_math_binds_loosely (op, side->filter->rules.order))
        range = join (range, range_from (side, place + 2, apply (sum, loose, term), op, number));
      else
        range = join (range, range_from (side, place + 2, sum, loose, apply (term, op, number)));
    }
  return range;
}

static Range
side_range (const Side *side)
{
  guint rows = 1;

  for (guint place = side->first + 1; place < side->last; place += 2)
    rows *= side->operators[place].count;
  if (rows > MOST_OPERATOR_ROWS)
    return anything;
  return range_from (side, side->first, nothing, PZ_MATH_NO_CELL, side->numbers[side->first]);
}

static gboolean
can_reach (const Side *side, Range target)
{
  return !is_empty (meet (side_range (side), target));
}

static Range
range_of_numbers (PzMathDomain numbers)
{
  Range range = nothing;

  for (guint i = 0; i < numbers.count; i++)
    {
      const double value = pz_math_value (numbers.faces[i]);

      range = join (range, (Range){ value, value });
    }
  return range;
}

/* Going from @from to @to, the first number at @place that bounds do not rule out. */
static int
first_in_reach (Side *side, guint place, int from, int to, Range target)
{
  const int direction = to > from ? 1 : -1;

  /* Most often nothing is ruled out, so the first number is tried alone before halving. */
  for (int middle = from; from != to; middle = from + (to - from) / 2)
    {
      side->numbers[place] = (Range){ MIN (from, middle), MAX (from, middle) };
      if (can_reach (side, target))
        to = middle;
      else
        from = middle + direction;
    }
  return from;
}

static void
bound_numbers (Side *side, guint place, PzMathDomain *domain, Range target)
{
  const Range before = side->numbers[place];
  const int low = first_in_reach (side, place, (int) before.low, (int) before.high, target);
  const int high = first_in_reach (side, place, (int) before.high, low, target);

  side->filter->work += domain->count;
  for (guint i = domain->count; i-- > 0;)
    if (domain->faces[i] < pz_math_number (low) || domain->faces[i] > pz_math_number (high))
      pz_math_domain_drop (domain, i);
  side->numbers[place] = range_of_numbers (*domain);
}

static void
bound_operators (Side *side, guint place, PzMathDomain *domain, Range target)
{
  for (guint i = domain->count; i-- > 0;)
    {
      side->operators[place] = (PzMathDomain){ &domain->faces[i], 1 };
      if (!can_reach (side, target))
        pz_math_domain_drop (domain, i);
    }
  side->operators[place] = *domain;
}

static gboolean
bound_side (Side *side, PzMathPartialEquation *partial, Range target)
{
  if (!can_reach (side, target))
    return FALSE;

  for (guint place = side->first; place <= side->last; place++)
    {
      if (partial->tokens[place] != PZ_MATH_BLANK)
        continue;
      if (place % 2 == 0)
        bound_numbers (side, place, &partial->domain[place], target);
      else
        bound_operators (side, place, &partial->domain[place], target);
      if (partial->domain[place].count == 0)
        return FALSE;
    }
  return TRUE;
}

static Side
read_side (PzMathFilter *filter, const PzMathPartialEquation *partial, guint first, guint last)
{
  Side side = { .filter = filter, .first = first, .last = last };

  for (guint place = first; place <= last; place++)
    if (place % 2 == 0)
      side.numbers[place] = range_of_numbers (pz_math_partial_equation_faces (partial, place));
    else
      side.operators[place] = pz_math_partial_equation_faces (partial, place);
  return side;
}

gboolean
pz_math_bound (PzMathFilter *filter, PzMathPartialEquation *partial)
{
  Side left = read_side (filter, partial, 0, partial->equals - 1);
  Side right = read_side (filter, partial, partial->equals + 1, partial->length - 1);

  return bound_side (&left, partial, side_range (&right))
         && bound_side (&right, partial, side_range (&left));
}
