#include "batch/untranslated.h"

PzUntranslated
pz_untranslated_begin (void)
{
  locale_t plain = newlocale (LC_ALL_MASK, "C", (locale_t) 0);

  return (PzUntranslated){ plain, uselocale (plain) };
}

void
pz_untranslated_end (PzUntranslated *scope)
{
  if (scope->plain == (locale_t) 0)
    return;
  uselocale (scope->previous);
  freelocale (scope->plain);
  scope->plain = (locale_t) 0;
}
