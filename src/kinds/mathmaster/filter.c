#include "kinds/mathmaster/filter.h"

#include "kinds/mathmaster/arithmetic.h"
#include "kinds/mathmaster/solve/bounds.h"
#include "kinds/mathmaster/solve/enumerate.h"

/* Below this, trying every row is quicker than working out bounds first. */
#define FEW_ROWS 2048

/* Enough for "? + ? = ?" with the default numbers. */
#define MOST_ROWS 65536

#define PRIME_TEST_WORK 32

/* Where a side is a single blank, the boss rule speaks of that blank alone. */
static gboolean
obey_boss_rule (PzMathFilter *filter, PzMathPartialEquation *partial, guint place)
{
  PzMathDomain faces = pz_math_partial_equation_faces (partial, place);

  filter->work += (guint64) faces.count * PRIME_TEST_WORK;
  for (guint i = faces.count; i-- > 0;)
    if (!pz_math_results_allow (filter->rules.results,
                                pz_math_whole (pz_math_value (faces.faces[i]))))
      pz_math_domain_drop (&faces, i);
  partial->domain[place].count = faces.count;
  return faces.count > 0;
}

static gboolean
narrow (PzMathFilter *filter, PzMathPartialEquation *partial)
{
  const guint last = partial->length - 1;

  if (filter->rules.results != PZ_MATH_RESULTS_ANY
      && (partial->equals == 1 || partial->equals == last - 1)
      && !obey_boss_rule (filter, partial, partial->equals == 1 ? 0 : last))
    return FALSE;
  return pz_math_bound (filter, partial);
}

guint
pz_math_partial_equation_rows (const PzMathPartialEquation *partial)
{
  return (guint) MIN (pz_math_count_rows (partial), G_MAXUINT);
}

PzMathFit
pz_math_filter (PzMathFilter *filter, PzMathPartialEquation *partial)
{
  for (guint place = 0; place < partial->length; place++)
    {
      const guint count = pz_math_partial_equation_faces (partial, place).count;

      if (count == 0)
        return PZ_MATH_FIT_NONE;
      filter->work += 1 + count;
    }

  if (pz_math_partial_equation_rows (partial) > FEW_ROWS)
    {
      if (!narrow (filter, partial))
        return PZ_MATH_FIT_NONE;
      if (pz_math_partial_equation_rows (partial) > MOST_ROWS)
        return PZ_MATH_FIT_BOUNDED;
    }
  return pz_math_enumerate (filter, partial);
}
