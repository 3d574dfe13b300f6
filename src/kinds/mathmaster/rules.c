#include "kinds/mathmaster/rules.h"

/* PLACEHOLDER */
gboolean
pz_math_verify (const PzPuzzle *puzzle, const PzGrid *answer)
{
  return FALSE;
}
