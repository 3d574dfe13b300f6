#include "kinds/akari/repair.h"

/* PLACEHOLDER */
GPtrArray *
pz_akari_repair (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  return pz_fixes_new ();
}
