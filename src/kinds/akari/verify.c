#include "kinds/akari/verify.h"

static const struct
{
  int down;
  int right;
} directions[] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };

/* In how many directions the first thing seen from @cell, within @reach cells, is a bulb. */
static guint
bulbs_in_sight (const PzGrid *answer, PzCell cell, guint reach)
{
  guint bulbs = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (directions); i++)
    {
      guint row = pz_grid_row (answer, cell);
      guint column = pz_grid_column (answer, cell);
      PzToken seen = PZ_AKARI_WHITE;

      for (guint step = 0; step < reach && seen == PZ_AKARI_WHITE; step++)
        {
          row += directions[i].down;
          column += directions[i].right;
          seen = row < answer->height && column < answer->width
                     ? answer->cells[pz_grid_cell (answer, row, column)]
                     : PZ_AKARI_WALL;
        }
      bulbs += seen == PZ_AKARI_BULB;
    }
  return bulbs;
}

PzAkariFault
pz_akari_fault_at (const PzGrid *grid, const PzGrid *answer, PzCell cell)
{
  const PzToken token = answer->cells[cell];

  if (grid->cells[cell] != (token == PZ_AKARI_BULB ? PZ_AKARI_WHITE : token))
    return PZ_AKARI_FAULT_REDRAWN;
  if (token == PZ_AKARI_BULB && bulbs_in_sight (answer, cell, PZ_AKARI_MAX_SIDE) > 0)
    return PZ_AKARI_FAULT_LIT_BULB;
  if (token == PZ_AKARI_WHITE && bulbs_in_sight (answer, cell, PZ_AKARI_MAX_SIDE) == 0)
    return PZ_AKARI_FAULT_DARK;
  if (pz_akari_is_clue (token) && bulbs_in_sight (answer, cell, 1) != pz_akari_clue_value (token))
    return PZ_AKARI_FAULT_CLUE;
  return PZ_AKARI_FAULT_NONE;
}

gboolean
pz_akari_verify (const PzPuzzle *puzzle, const PzGrid *answer)
{
  const PzGrid *grid = puzzle->grid;

  if (answer->width != grid->width || answer->height != grid->height)
    return FALSE;
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_akari_fault_at (grid, answer, cell) != PZ_AKARI_FAULT_NONE)
      return FALSE;
  return TRUE;
}
