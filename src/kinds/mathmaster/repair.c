#include "kinds/mathmaster/repair.h"

/* PLACEHOLDER */
GPtrArray *
pz_math_repair (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  return pz_fixes_new ();
}
