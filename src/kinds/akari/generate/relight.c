#include "kinds/akari/generate/relight.h"

/* Cells are near within so many rows and columns. */
#define REACH 2

void
pz_pencil_marks_list (const PzPencilMarks *pencil, PzToken token, GArray *cells)
{
  const guint area = pz_grid_area (pencil->position);
  PzCell *listed = (PzCell *) g_array_set_size (cells, area)->data;
  guint count = 0;

  for (PzCell cell = 0; cell < area; cell++)
    {
      listed[count] = cell;
      count += pz_pencil_marks_token (pencil, cell) == token;
    }
  g_array_set_size (cells, count);
}

PzCell
pz_cells_draw (const GArray *cells, PzRng *rng)
{
  return cells->len > 0 ? g_array_index (cells, PzCell, pz_rng_below (rng, cells->len))
                        : PZ_CELL_NONE;
}

gboolean
pz_akari_is_near (const PzPencilMarks *pencil, PzCell a, PzCell b)
{
  const PzGrid *grid = pencil->position;
  const int down = (int) pz_grid_row (grid, a) - (int) pz_grid_row (grid, b);
  const int right = (int) pz_grid_column (grid, a) - (int) pz_grid_column (grid, b);
  PzAkariRun *const *runs = pencil->cells[a].runs;

  return (ABS (down) <= REACH && ABS (right) <= REACH)
         || (runs[0] != NULL
             && (runs[0] == pencil->cells[b].runs[0] || runs[1] == pencil->cells[b].runs[1]));
}

void
pz_akari_relight (PzPencilMarks *pencil, const GArray *bulbs, PzCell spot, gboolean by_walls,
                  PzRng *rng)
{
  g_autoptr (GArray) dark = pz_cells_new ();

  for (guint i = 0; spot != PZ_CELL_NONE && i < bulbs->len; i++)
    {
      const PzCell bulb = g_array_index (bulbs, PzCell, i);

      if (pz_pencil_marks_is_open (pencil, bulb) && !pz_akari_is_near (pencil, bulb, spot))
        pz_pencil_marks_write (pencil, bulb, PZ_AKARI_BULB, PZ_CELL_NONE);
    }

  pz_pencil_marks_list (pencil, PZ_AKARI_WHITE, dark);
  pz_rng_shuffle (rng, dark->data, dark->len, sizeof (PzCell));
  for (guint pass = by_walls ? 0 : 1; pass < 2; pass++)
    for (guint i = 0; i < dark->len; i++)
      {
        const PzCell cell = g_array_index (dark, PzCell, i);

        if (pz_pencil_marks_is_open (pencil, cell)
            && (pass > 0 || pz_akari_count_beside (pencil->position, cell, PZ_AKARI_WALL) > 0))
          pz_pencil_marks_write (pencil, cell, PZ_AKARI_BULB, PZ_CELL_NONE);
      }
}

PzGrid *
pz_akari_number_walls (const PzPencilMarks *pencil)
{
  PzGrid *grid = pz_grid_copy (pencil->position);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (!pz_akari_is_wall (grid->cells[cell]))
      grid->cells[cell] = PZ_AKARI_WHITE;
    else if (pencil->cells[cell].n_beside > 0)
      {
        const PzPencilCell *wall = &pencil->cells[cell];
        guint bulbs = 0;

        for (guint i = 0; i < wall->n_beside; i++)
          bulbs += pz_pencil_marks_token (pencil, wall->beside[i]) == PZ_AKARI_BULB;
        grid->cells[cell] = pz_akari_clue (bulbs);
      }
  return grid;
}
