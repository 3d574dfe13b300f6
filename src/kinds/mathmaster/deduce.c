#include "kinds/mathmaster/deduce.h"

/* PLACEHOLDER */
const PzTechnique pz_math_techniques[] = { { 0 } };
PzPath *
pz_math_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  return pz_path_new ();
}
