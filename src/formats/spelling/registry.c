#include "formats/spelling/registry.h"

#include "formats/akari/spelling.h"
#include "formats/mathmaster/spelling.h"

const PzSpelling *const pz_spellings[] = { &pz_akari_spelling, &pz_math_spelling, NULL };

const PzSpelling *
pz_spelling_of (const PzKind *kind)
{
  const PzSpelling *const *spelling = pz_spellings;

  while (spelling[1] != NULL && (*spelling)->kind != kind)
    spelling++;
  return *spelling;
}
