/* Says what is wrong with the shape of a grid. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/check/findings.h"
#include "kinds/mathmaster/report.h"

/* The rest share one finding. */
#define MOST_DESCRIBED 8

static char *
describe (PzMathFlawType type, const char *place)
{
  switch (type)
    {
    case PZ_MATH_FLAW_STRAY_CELL:
      return g_strdup_printf (_ ("The cell at %s belongs to no equation."), place);
    case PZ_MATH_FLAW_TOO_SHORT:
      return g_strdup_printf (_ ("The equation that starts at %s is too short: it needs five cells "
                                 "or more, as in 1 + 2 = 3."),
                              place);
    case PZ_MATH_FLAW_NEEDS_NUMBER:
      return g_strdup_printf (_ ("A number belongs at %s: cells that touch are read as one "
                                 "equation, with numbers and operators by turns."),
                              place);
    case PZ_MATH_FLAW_NEEDS_OPERATOR:
      return g_strdup_printf (_ ("An operator or = belongs at %s: cells that touch are read as one "
                                 "equation, with numbers and operators by turns."),
                              place);
    case PZ_MATH_FLAW_OPEN_END:
      return g_strdup_printf (_ ("The equation that stops at %s does not end with a number."),
                              place);
    case PZ_MATH_FLAW_NO_EQUALS:
      return g_strdup_printf (
          _ ("The equation that starts at %s has no =. It needs one, which is never hidden."),
          place);
    case PZ_MATH_FLAW_SECOND_EQUALS:
      return g_strdup_printf (_ ("The = at %s is the second in its equation."), place);
    case PZ_MATH_FLAW_LONG_SIDE:
      return g_strdup_printf (
          _ ("The equation that starts at %s has more than four numbers on one side."), place);
    case PZ_MATH_FLAW_MIXED_BLANK:
    default:
      return g_strdup_printf (
          _ ("The blank at %s stands for a number in one equation and an operator in the other."),
          place);
    }
}

void
pz_math_report_flaws (const PzMathCheck *check)
{
  const GArray *flaws = check->shape->flaws;
  const guint described = flaws->len > MOST_DESCRIBED + 1 ? MOST_DESCRIBED : flaws->len;
  const guint rest = flaws->len - described;
  PzFinding *finding;

  for (guint i = 0; i < described; i++)
    {
      const PzMathFlaw *flaw = &g_array_index (flaws, PzMathFlaw, i);
      g_autofree char *place = pz_text_place (check->puzzle->grid, flaw->culprit);
      g_autofree char *message = describe (flaw->type, place);

      finding = pz_report_add (check->report, &pz_math_malformed_equation, "%s", message);
      for (guint step = 0; step < flaw->length; step++)
        pz_finding_add_cell (finding, flaw->first + step * flaw->stride);
    }
  if (rest == 0)
    return;

  finding = pz_report_add (check->report, &pz_math_malformed_equation,
                           ngettext ("The shape rules are broken in %u more place.",
                                     "The shape rules are broken in %u more places.", rest),
                           rest);
  for (guint i = described; i < flaws->len; i++)
    pz_finding_add_cell (finding, g_array_index (flaws, PzMathFlaw, i).culprit);
}
