#include "kinds/akari/repair/context.h"
#include "kinds/akari/verify.h"

#define MOST_SLIPS 3

/* The bulbs are the witness. A stored solution's own numbers may be left out, or mistyped alike. */
static PzToken
meant_token (const PzGrid *grid, const PzGrid *stored, PzCell cell)
{
  const PzToken shown = pz_akari_clue (pz_akari_count_beside (stored, cell, PZ_AKARI_BULB));

  if (!pz_akari_is_wall (stored->cells[cell]))
    return PZ_AKARI_WHITE;
  if (stored->cells[cell] == PZ_AKARI_WALL && grid->cells[cell] != shown)
    return pz_akari_is_clue (grid->cells[cell]) ? shown : PZ_AKARI_WALL;
  return stored->cells[cell] == shown || pz_akari_is_clue (grid->cells[cell]) ? shown
                                                                              : PZ_AKARI_WALL;
}

PzPuzzle *
pz_akari_restore_mistyped (const PzPuzzle *puzzle)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);
  g_autoptr (PzGrid) solution = pz_grid_copy (puzzle->solution);
  g_autoptr (PzPuzzle) restored = pz_puzzle_copy (puzzle);
  guint slips = 0;
  guint unwitnessed = 0;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      grid->cells[cell] = meant_token (puzzle->grid, puzzle->solution, cell);
      if (grid->cells[cell] != puzzle->grid->cells[cell])
        {
          slips++;
          unwitnessed += solution->cells[cell] == puzzle->grid->cells[cell];
        }
      if (pz_akari_is_wall (grid->cells[cell]))
        solution->cells[cell] = grid->cells[cell];
    }

  /* Two clues that the solution repeats and breaks are more likely one bulb out of place. */
  pz_grid_replace (&restored->grid, grid);
  pz_grid_replace (&restored->solution, solution);
  return slips > 0 && slips <= MOST_SLIPS && unwitnessed <= 1
                 && pz_akari_verify (restored, solution)
             ? g_steal_pointer (&restored)
             : NULL;
}
