#include "kinds/akari/rules.h"

/* PLACEHOLDER */
gboolean
pz_akari_verify (const PzPuzzle *puzzle, const PzGrid *answer)
{
  return FALSE;
}
