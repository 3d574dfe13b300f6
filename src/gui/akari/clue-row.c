#include "gui/akari/clue-row.h"

#include "kinds/akari/puzzle.h"

void
pz_akari_fill_clue_row (PzToggleRow *row)
{
  for (guint digit = 0; digit <= PZ_AKARI_MAX_CLUE; digit++)
    pz_toggle_row_add (row, digit, (const char[]){ (char) ('0' + digit), '\0' }, NULL);
}
