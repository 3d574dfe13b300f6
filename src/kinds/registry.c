#include "kinds/registry.h"

#include "kinds/akari/puzzle.h"
#include "kinds/mathmaster/puzzle.h"

const PzKind *const pz_kinds[] = { &pz_akari_kind, &pz_math_kind, NULL };

const PzKind *
pz_kind_find (const char *name)
{
  for (const PzKind *const *kind = pz_kinds; *kind != NULL; kind++)
    if (g_ascii_strcasecmp ((*kind)->name, name) == 0)
      return *kind;
  return NULL;
}
