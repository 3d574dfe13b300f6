#include "editor/locks.h"

#include "core/constraints.h"

/* What a mask has in place of the drawing's tokens. */
#define DRAWN 2
#define LOCKED 3

static GArray *
list_locked (const PzGrid *mask)
{
  GArray *cells = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (mask); cell++)
    if (mask->cells[cell] == LOCKED)
      g_array_append_val (cells, cell);
  return cells;
}

static PzGrid *
make_mask (const PzGrid *grid, const PzConstraints *constraints)
{
  PzGrid *mask = pz_grid_copy (grid);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_constraints_is_locked (constraints, cell))
      mask->cells[cell] = LOCKED;
    else if (grid->cells[cell] != PZ_TOKEN_EMPTY)
      mask->cells[cell] = DRAWN;
  return mask;
}

/* Gives @board the locks of @mask, if that has its size, and makes it the selected board. */
static void
store (PzDocument *document, PzBoard *board, PzConstraints *constraints, const PzGrid *mask)
{
  pz_constraints_clear (constraints);
  if (mask->width == board->puzzle->grid->width && mask->height == board->puzzle->grid->height)
    constraints->locked = list_locked (mask);
  pz_constraints_store (constraints, board, pz_document_get_pack (document));
  pz_document_set_board (document, board, NULL);
}

void
pz_locks_toggle (PzDocument *document, PzRegion region)
{
  g_autoptr (PzBoard) board = pz_board_copy (pz_document_get_board (document));
  g_auto (PzConstraints) constraints = pz_constraints_read (board, pz_document_get_pack (document));
  g_autoptr (PzGrid) mask = make_mask (board->puzzle->grid, &constraints);
  gboolean all_locked = TRUE;

  for (PzCell cell = 0; cell < pz_grid_area (mask); cell++)
    all_locked &= !pz_region_contains (region, mask, cell) || mask->cells[cell] == LOCKED;
  for (PzCell cell = 0; cell < pz_grid_area (mask); cell++)
    if (pz_region_contains (region, mask, cell))
      mask->cells[cell] = all_locked ? DRAWN : LOCKED;
  store (document, board, &constraints, mask);
}

/* The same edit is made to a mask of the locks. */
void
pz_locks_reshape (PzDocument *document, PzReshapeFunc reshape, gconstpointer data)
{
  const PzBoard *before = pz_document_get_board (document);
  g_auto (PzConstraints) constraints =
      pz_constraints_read (before, pz_document_get_pack (document));
  g_autoptr (PzPuzzle) edited = reshape (before->puzzle, data);
  g_autoptr (PzGrid) grid = make_mask (before->puzzle->grid, &constraints);
  g_autoptr (PzPuzzle) mask = pz_puzzle_new (edited->kind, grid);
  g_autoptr (PzPuzzle) moved = constraints.locked != NULL ? reshape (mask, data) : NULL;
  g_autoptr (PzBoard) board = pz_board_with_puzzle (before, edited);

  if (moved != NULL && !(pz_puzzle_equal (edited, before->puzzle) && pz_puzzle_equal (moved, mask)))
    store (document, board, &constraints, moved->grid);
  else
    pz_document_set_puzzle (document, edited, NULL);
}

static PzPuzzle *
trim (const PzPuzzle *puzzle, gconstpointer data)
{
  return pz_edit_trim (puzzle);
}

void
pz_locks_trim (PzDocument *document)
{
  pz_locks_reshape (document, trim, NULL);
}
