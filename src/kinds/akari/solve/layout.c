#include "kinds/akari/solve/layout.h"

static void
link_clue (PzLayout *layout, PzCell clue)
{
  PzSides *whites = &layout->sides[clue];

  whites->count = pz_akari_white_sides (layout->grid, clue, whites->cells);
  for (guint i = 0; i < whites->count; i++)
    {
      PzSides *clues = &layout->sides[whites->cells[i]];

      clues->cells[clues->count++] = clue;
    }
}

PzLayout *
pz_layout_new (const PzGrid *grid)
{
  PzLayout *layout = g_new (PzLayout, 1);

  layout->grid = grid;
  layout->runs = pz_runs_new (grid);
  layout->sides = g_new0 (PzSides, pz_grid_area (grid));
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_akari_is_clue (grid->cells[cell]))
      link_clue (layout, cell);
  return layout;
}

void
pz_layout_free (PzLayout *layout)
{
  pz_runs_free (layout->runs);
  g_free (layout->sides);
  g_free (layout);
}
