#include "core/edit.h"

#include <math.h>

#include "core/kind.h"

/* A grid and its answer, to be changed alike. */
typedef struct
{
  PzGrid *grid;
  PzGrid *answer;
} Grids;

PzRegion
pz_region_whole (const PzGrid *grid)
{
  return (PzRegion){ 0, 0, grid->width, grid->height };
}

PzRegion
pz_region_between (const PzGrid *grid, PzCell corner, PzCell opposite)
{
  const guint top = pz_grid_row (grid, MIN (corner, opposite));
  const guint bottom = pz_grid_row (grid, MAX (corner, opposite));
  const guint left = MIN (pz_grid_column (grid, corner), pz_grid_column (grid, opposite));
  const guint right = MAX (pz_grid_column (grid, corner), pz_grid_column (grid, opposite));

  return (PzRegion){ top, left, right - left + 1, bottom - top + 1 };
}

gboolean
pz_region_contains (PzRegion region, const PzGrid *grid, PzCell cell)
{
  return pz_grid_row (grid, cell) - region.row < region.height
         && pz_grid_column (grid, cell) - region.column < region.width;
}

PzRegion
pz_region_nudge (PzRegion region, const PzGrid *grid, int down, int right)
{
  region.row = CLAMP ((int) region.row + down, 0, (int) (grid->height - region.height));
  region.column = CLAMP ((int) region.column + right, 0, (int) (grid->width - region.width));
  return region;
}

GArray *
pz_cells_on_line (const PzGrid *grid, PzCell from, PzCell to)
{
  const int down = (int) pz_grid_row (grid, to) - (int) pz_grid_row (grid, from);
  const int right = (int) pz_grid_column (grid, to) - (int) pz_grid_column (grid, from);
  const int steps = MAX (ABS (down), ABS (right));
  GArray *cells = pz_cells_new ();

  for (int step = 0; step <= steps; step++)
    {
      const double share = (double) step / MAX (steps, 1);
      const PzCell cell =
          pz_grid_step (grid, from, (int) lround (down * share), (int) lround (right * share));

      g_array_append_val (cells, cell);
    }
  return cells;
}

static Grids
empty_grids (guint width, guint height)
{
  return (Grids){ pz_grid_new (width, height), pz_grid_new (width, height) };
}

/* Copies @region of @source to a place in the grids. What falls outside is cut off. */
static void
lay (Grids grids, const PzPuzzle *source, PzRegion region, int top, int left)
{
  for (guint down = 0; down < region.height; down++)
    for (guint right = 0; right < region.width; right++)
      {
        const PzCell from = pz_grid_cell (source->grid, region.row + down, region.column + right);
        const PzCell to = pz_grid_step (grids.grid, 0, top + (int) down, left + (int) right);

        if (to == PZ_CELL_NONE)
          continue;
        grids.grid->cells[to] = source->grid->cells[from];
        grids.answer->cells[to] = pz_edit_answer (source)->cells[from];
      }
}

static Grids
grids_of (const PzPuzzle *puzzle, guint width, guint height)
{
  const Grids grids = empty_grids (width, height);

  lay (grids, puzzle, pz_region_whole (puzzle->grid), 0, 0);
  return grids;
}

static void
wipe (Grids grids, PzRegion region)
{
  for (PzCell cell = 0; cell < pz_grid_area (grids.grid); cell++)
    if (pz_region_contains (region, grids.grid, cell))
      grids.grid->cells[cell] = grids.answer->cells[cell] = PZ_TOKEN_EMPTY;
}

/* Takes @grids. */
static PzPuzzle *
finish (const PzPuzzle *puzzle, Grids grids)
{
  g_autoptr (PzGrid) grid = grids.grid;
  g_autoptr (PzGrid) answer = grids.answer;

  if (pz_grid_area (grid) == 0 || MAX (grid->width, grid->height) > puzzle->kind->max_side)
    return pz_puzzle_ref (puzzle);
  if (pz_grid_equal (grid, puzzle->grid) && pz_grid_equal (answer, pz_edit_answer (puzzle)))
    return pz_puzzle_ref (puzzle);
  return puzzle->kind->redraw (puzzle, grid, answer);
}

PzPuzzle *
pz_edit_resize (const PzPuzzle *puzzle, guint width, guint height)
{
  return finish (puzzle, grids_of (puzzle, width, height));
}

PzPuzzle *
pz_edit_shift (const PzPuzzle *puzzle, int down, int right)
{
  const PzRegion whole = pz_region_whole (puzzle->grid);
  const int width = (int) whole.width;
  const int height = (int) whole.height;
  const Grids grids = empty_grids (whole.width, whole.height);

  for (int top = down % height - height; top < height; top += height)
    for (int left = right % width - width; left < width; left += width)
      lay (grids, puzzle, whole, top, left);
  return finish (puzzle, grids);
}

/* Puts @added empty rows in place of @removed ones, from @row on. */
static PzPuzzle *
splice_rows (const PzPuzzle *puzzle, guint row, guint removed, guint added)
{
  const guint width = puzzle->grid->width;
  const guint rest = puzzle->grid->height - row - removed;
  const Grids grids = empty_grids (width, row + added + rest);

  lay (grids, puzzle, (PzRegion){ 0, 0, width, row }, 0, 0);
  lay (grids, puzzle, (PzRegion){ row + removed, 0, width, rest }, (int) (row + added), 0);
  return finish (puzzle, grids);
}

static PzPuzzle *
splice_columns (const PzPuzzle *puzzle, guint column, guint removed, guint added)
{
  g_autoptr (PzPuzzle) swapped = pz_puzzle_turn (puzzle, PZ_TURN_TRANSPOSE);
  g_autoptr (PzPuzzle) spliced = splice_rows (swapped, column, removed, added);

  return pz_puzzle_turn (spliced, PZ_TURN_TRANSPOSE);
}

PzPuzzle *
pz_edit_insert_row (const PzPuzzle *puzzle, guint row)
{
  return splice_rows (puzzle, row, 0, 1);
}

PzPuzzle *
pz_edit_insert_column (const PzPuzzle *puzzle, guint column)
{
  return splice_columns (puzzle, column, 0, 1);
}

PzPuzzle *
pz_edit_delete_row (const PzPuzzle *puzzle, guint row)
{
  return splice_rows (puzzle, row, 1, 0);
}

PzPuzzle *
pz_edit_delete_column (const PzPuzzle *puzzle, guint column)
{
  return splice_columns (puzzle, column, 1, 0);
}

PzRegion
pz_region_inside_margin (const PzGrid *grid, PzToken margin)
{
  guint top = G_MAXUINT;
  guint left = G_MAXUINT;
  guint bottom = 0;
  guint right = 0;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] != margin)
      {
        top = MIN (top, pz_grid_row (grid, cell));
        left = MIN (left, pz_grid_column (grid, cell));
        bottom = pz_grid_row (grid, cell);
        right = MAX (right, pz_grid_column (grid, cell));
      }
  return top > bottom ? pz_region_whole (grid)
                      : (PzRegion){ top, left, right - left + 1, bottom - top + 1 };
}

PzPuzzle *
pz_edit_trim (const PzPuzzle *puzzle)
{
  const PzRegion drawn = pz_region_inside_margin (puzzle->grid, PZ_TOKEN_EMPTY);

  return drawn.width * drawn.height < pz_grid_area (puzzle->grid) ? pz_edit_copy (puzzle, drawn)
                                                                  : pz_puzzle_ref (puzzle);
}

PzPuzzle *
pz_edit_copy (const PzPuzzle *puzzle, PzRegion region)
{
  const Grids grids = empty_grids (region.width, region.height);

  lay (grids, puzzle, region, 0, 0);
  return finish (puzzle, grids);
}

PzPuzzle *
pz_edit_clear (const PzPuzzle *puzzle, PzRegion region)
{
  const Grids grids = grids_of (puzzle, puzzle->grid->width, puzzle->grid->height);

  wipe (grids, region);
  return finish (puzzle, grids);
}

PzPuzzle *
pz_edit_paste (const PzPuzzle *puzzle, const PzPuzzle *piece, PzCell cell, PzRegion *landed)
{
  const PzGrid *grid = puzzle->grid;
  const PzRegion whole = pz_region_whole (piece->grid);
  const guint top = MIN (pz_grid_row (grid, cell), puzzle->kind->max_side - whole.height);
  const guint left = MIN (pz_grid_column (grid, cell), puzzle->kind->max_side - whole.width);
  const Grids grids = grids_of (puzzle, MAX (grid->width, left + whole.width),
                                MAX (grid->height, top + whole.height));

  lay (grids, piece, whole, (int) top, (int) left);
  *landed = (PzRegion){ top, left, whole.width, whole.height };
  return finish (puzzle, grids);
}
