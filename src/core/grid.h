/* A rectangle of tokens: a drawing, a solution, or a player's position. */
#pragma once

#include <glib.h>

/* What a cell or a tile holds. Each kind gives the values their meaning. */
typedef guint16 PzToken;

/* In every kind, what a new grid is filled with: a white cell, or no cell. */
#define PZ_TOKEN_EMPTY ((PzToken) 0)

/* row * width + column */
typedef guint PzCell;

#define PZ_CELL_NONE G_MAXUINT

/* Reference-counted. Whoever makes a grid may fill it in; once shared it never changes. */
typedef struct
{
  guint width;
  guint height;
  PzToken cells[];
} PzGrid;

/* The eight symmetries of a rectangle: swap rows with columns first, then flip. */
typedef enum
{
  PZ_TURN_NONE = 0,
  PZ_TURN_TRANSPOSE = 1 << 0,
  PZ_TURN_MIRROR = 1 << 1, /* left and right change places */
  PZ_TURN_FLIP = 1 << 2,   /* top and bottom change places */
  PZ_TURN_CLOCKWISE = PZ_TURN_TRANSPOSE | PZ_TURN_MIRROR,
  PZ_TURN_ANTICLOCKWISE = PZ_TURN_TRANSPOSE | PZ_TURN_FLIP,
  PZ_TURN_HALF = PZ_TURN_MIRROR | PZ_TURN_FLIP,
  PZ_N_TURNS = 8,
} PzTurn;

PzGrid *pz_grid_new (guint width, guint height);
PzGrid *pz_grid_copy (const PzGrid *grid);
PzGrid *pz_grid_turn (const PzGrid *grid, PzTurn turn);

/* Orders two images of @grid without making them: the narrower first, then cell by cell. */
gboolean pz_grid_turn_sorts_before (const PzGrid *grid, PzTurn turn, PzTurn other);

/* These three accept NULL, because a solution is often absent. */
PzGrid *pz_grid_ref (const PzGrid *grid);
void pz_grid_unref (PzGrid *grid);
gboolean pz_grid_equal (const PzGrid *a, const PzGrid *b);

/* Puts a new reference to @grid, which may be NULL, in place of what @slot held. */
void pz_grid_replace (PzGrid **slot, const PzGrid *grid);

guint pz_grid_hash (const PzGrid *grid);
guint pz_grid_count (const PzGrid *grid, PzToken token);

/* Where @cell lies in pz_grid_turn (grid, turn). */
PzCell pz_grid_turn_cell (const PzGrid *grid, PzCell cell, PzTurn turn);

/* A new array of the PzCell in which two grids of one size differ. */
GArray *pz_grid_differences (const PzGrid *a, const PzGrid *b);

/* A new copy of @grid with @token in each of @cells. */
PzGrid *pz_grid_with (const PzGrid *grid, const GArray *cells, PzToken token);

/* Whether two arrays of PzCell, or of PzToken, hold the same. Either may be NULL. */
gboolean pz_arrays_equal (const GArray *a, const GArray *b);

/* New, empty arrays of PzCell and of PzToken. */
GArray *pz_cells_new (void);
GArray *pz_tokens_new (void);

static inline guint
pz_grid_area (const PzGrid *grid)
{
  return grid->width * grid->height;
}

static inline PzCell
pz_grid_cell (const PzGrid *grid, guint row, guint column)
{
  return row * grid->width + column;
}

static inline guint
pz_grid_row (const PzGrid *grid, PzCell cell)
{
  return cell / grid->width;
}

static inline guint
pz_grid_column (const PzGrid *grid, PzCell cell)
{
  return cell % grid->width;
}

/* The cell so many rows down and columns right of @cell, or PZ_CELL_NONE past the edge. */
static inline PzCell
pz_grid_step (const PzGrid *grid, PzCell cell, int down, int right)
{
  g_assert (grid->width > 0);

  const guint row = pz_grid_row (grid, cell) + down;
  const guint column = pz_grid_column (grid, cell) + right;

  return row < grid->height && column < grid->width ? pz_grid_cell (grid, row, column)
                                                    : PZ_CELL_NONE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzGrid, pz_grid_unref)
