#include "kinds/mathmaster/check.h"

/* PLACEHOLDER */
void
pz_math_check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report)
{
  pz_report_add (report, PZ_FINDING_SEARCH_LIMIT, "Not checked");
}
