#include "core/grid.h"

#include <string.h>

static gsize
size_in_bytes (guint width, guint height)
{
  return sizeof (PzGrid) + (gsize) width * height * sizeof (PzToken);
}

PzGrid *
pz_grid_new (guint width, guint height)
{
  PzGrid *grid = g_atomic_rc_box_alloc0 (size_in_bytes (width, height));

  grid->width = width;
  grid->height = height;
  return grid;
}

PzGrid *
pz_grid_copy (const PzGrid *grid)
{
  return g_atomic_rc_box_dup (size_in_bytes (grid->width, grid->height), (gpointer) grid);
}

PzGrid *
pz_grid_ref (const PzGrid *grid)
{
  return grid != NULL ? g_atomic_rc_box_acquire ((PzGrid *) grid) : NULL;
}

void
pz_grid_unref (PzGrid *grid)
{
  if (grid != NULL)
    g_atomic_rc_box_release (grid);
}

void
pz_grid_replace (PzGrid **slot, const PzGrid *grid)
{
  PzGrid *old = *slot;

  *slot = pz_grid_ref (grid);
  pz_grid_unref (old);
}

gboolean
pz_grid_equal (const PzGrid *a, const PzGrid *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  return a->width == b->width && a->height == b->height
         && memcmp (a->cells, b->cells, pz_grid_area (a) * sizeof (PzToken)) == 0;
}

guint
pz_grid_hash (const PzGrid *grid)
{
  guint hash = grid->width;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    hash = (hash ^ grid->cells[cell]) * 16777619U;
  return hash;
}

guint
pz_grid_count (const PzGrid *grid, PzToken token)
{
  guint count = 0;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    count += grid->cells[cell] == token;
  return count;
}

PzCell
pz_grid_turn_cell (const PzGrid *grid, PzCell cell, PzTurn turn)
{
  const gboolean swap = (turn & PZ_TURN_TRANSPOSE) != 0;
  const guint width = swap ? grid->height : grid->width;
  const guint height = swap ? grid->width : grid->height;
  guint row = swap ? pz_grid_column (grid, cell) : pz_grid_row (grid, cell);
  guint column = swap ? pz_grid_row (grid, cell) : pz_grid_column (grid, cell);

  if (turn & PZ_TURN_MIRROR)
    column = width - 1 - column;
  if (turn & PZ_TURN_FLIP)
    row = height - 1 - row;
  return row * width + column;
}

/* A grid as it looks when turned: its size, and how to step through the cells that it has. */
typedef struct
{
  int width;
  int height;
  const PzToken *corner;
  int across;
  int down;
} View;

static View
view_turned (const PzGrid *grid, PzTurn turn)
{
  const int width = (int) grid->width;
  const int height = (int) grid->height;
  View view = turn & PZ_TURN_TRANSPOSE ? (View){ height, width, grid->cells, width, 1 }
                                       : (View){ width, height, grid->cells, 1, width };

  if (turn & PZ_TURN_MIRROR)
    {
      view.corner += (gssize) (view.width - 1) * view.across;
      view.across = -view.across;
    }
  if (turn & PZ_TURN_FLIP)
    {
      view.corner += (gssize) (view.height - 1) * view.down;
      view.down = -view.down;
    }
  return view;
}

static PzToken
view_at (const View *view, int row, int column)
{
  return view->corner[row * view->down + column * view->across];
}

PzGrid *
pz_grid_turn (const PzGrid *grid, PzTurn turn)
{
  const View view = view_turned (grid, turn);
  PzGrid *turned = pz_grid_new (view.width, view.height);

  for (int row = 0; row < view.height; row++)
    for (int column = 0; column < view.width; column++)
      turned->cells[pz_grid_cell (turned, row, column)] = view_at (&view, row, column);
  return turned;
}

gboolean
pz_grid_turn_sorts_before (const PzGrid *grid, PzTurn turn, PzTurn other)
{
  const View a = view_turned (grid, turn);
  const View b = view_turned (grid, other);

  if (a.width != b.width)
    return a.width < b.width;
  for (int row = 0; row < a.height; row++)
    for (int column = 0; column < a.width; column++)
      if (view_at (&a, row, column) != view_at (&b, row, column))
        return view_at (&a, row, column) < view_at (&b, row, column);
  return FALSE;
}

GArray *
pz_grid_differences (const PzGrid *a, const PzGrid *b)
{
  GArray *cells = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (a); cell++)
    if (a->cells[cell] != b->cells[cell])
      g_array_append_val (cells, cell);
  return cells;
}

PzGrid *
pz_grid_with (const PzGrid *grid, const GArray *cells, PzToken token)
{
  PzGrid *copy = pz_grid_copy (grid);

  for (guint i = 0; i < cells->len; i++)
    copy->cells[g_array_index (cells, PzCell, i)] = token;
  return copy;
}

gboolean
pz_arrays_equal (const GArray *a, const GArray *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->len == b->len
         && (a->len == 0
             || memcmp (a->data, b->data, a->len * g_array_get_element_size ((GArray *) a)) == 0);
}

GArray *
pz_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PzCell));
}

GArray *
pz_tokens_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PzToken));
}
