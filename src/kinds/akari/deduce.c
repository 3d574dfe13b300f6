#include "kinds/akari/deduce.h"

/* PLACEHOLDER */
const PzTechnique pz_akari_techniques[] = { { 0 } };
PzPath *
pz_akari_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  return pz_path_new ();
}
