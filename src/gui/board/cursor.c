#include "gui/board/cursor.h"

struct _PzCursor
{
  GObject parent_instance;
  PzDocument *document;
  guint board;
  PzRegion place;
  PzRegion selection;

  /* While the selection floats: its cells, the board without them, and the board with them. */
  PzPuzzle *piece;
  PzPuzzle *beneath;
  PzPuzzle *result;
};

G_DEFINE_FINAL_TYPE (PzCursor, pz_cursor, G_TYPE_OBJECT)

static guint changed_signal;

static const PzGrid *
get_grid (PzCursor *self)
{
  return pz_document_get_puzzle (self->document)->grid;
}

static void
anchor (PzCursor *self)
{
  g_clear_pointer (&self->piece, pz_puzzle_unref);
  g_clear_pointer (&self->beneath, pz_puzzle_unref);
  g_clear_pointer (&self->result, pz_puzzle_unref);
}

static void
put (PzCursor *self, PzCell cell, PzRegion selection)
{
  self->place = pz_region_between (get_grid (self), cell, cell);
  self->selection = selection;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
lies_on (PzRegion region, const PzGrid *grid)
{
  return region.row + region.height <= grid->height && region.column + region.width <= grid->width;
}

static void
follow_document (PzCursor *self)
{
  const PzPuzzle *puzzle = pz_document_get_puzzle (self->document);
  const guint board = pz_document_get_selected (self->document);
  PzRegion place;

  if (puzzle == NULL)
    return;
  if (board == self->board && lies_on (self->place, puzzle->grid)
      && lies_on (self->selection, puzzle->grid))
    return;

  place =
      board == self->board ? pz_region_nudge (self->place, puzzle->grid, 0, 0) : (PzRegion){ 0 };
  self->board = board;
  pz_cursor_move (self, pz_grid_cell (puzzle->grid, place.row, place.column));
}

static void
pz_cursor_finalize (GObject *object)
{
  anchor (PZ_CURSOR (object));
  g_object_unref (PZ_CURSOR (object)->document);
  G_OBJECT_CLASS (pz_cursor_parent_class)->finalize (object);
}

static void
pz_cursor_class_init (PzCursorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_cursor_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pz_cursor_init (PzCursor *self)
{
  self->place = (PzRegion){ .width = 1, .height = 1 };
}

PzCursor *
pz_cursor_new (PzDocument *document)
{
  PzCursor *self = g_object_new (PZ_TYPE_CURSOR, NULL);

  self->document = g_object_ref (document);
  pz_editor_follow (document, follow_document, self);
  return self;
}

PzCell
pz_cursor_get_cell (PzCursor *self)
{
  return pz_grid_cell (get_grid (self), self->place.row, self->place.column);
}

PzRegion
pz_cursor_get_place (PzCursor *self)
{
  return self->place;
}

gboolean
pz_cursor_has_selection (PzCursor *self)
{
  return self->selection.width > 0;
}

PzRegion
pz_cursor_get_target (PzCursor *self)
{
  return pz_cursor_has_selection (self) ? self->selection : self->place;
}

void
pz_cursor_move (PzCursor *self, PzCell cell)
{
  anchor (self);
  put (self, cell, (PzRegion){ 0 });
}

/* The cursor is in one corner of the selection, which began in the opposite one. */
void
pz_cursor_extend (PzCursor *self, PzCell cell)
{
  const PzRegion old = pz_cursor_get_target (self);
  const guint row = old.row + (self->place.row == old.row ? old.height - 1 : 0);
  const guint column = old.column + (self->place.column == old.column ? old.width - 1 : 0);
  const PzGrid *grid = get_grid (self);

  anchor (self);
  put (self, cell, pz_region_between (grid, pz_grid_cell (grid, row, column), cell));
}

void
pz_cursor_select (PzCursor *self, PzRegion region)
{
  anchor (self);
  put (self, pz_grid_cell (get_grid (self), region.row, region.column), region);
}

static void
float_at (PzCursor *self, PzRegion corner, const char *gesture)
{
  const PzCell cell = pz_grid_cell (self->beneath->grid, corner.row, corner.column);
  PzRegion landed;
  g_autoptr (PzPuzzle) result = pz_edit_paste (self->beneath, self->piece, cell, &landed);

  /* The board may shrink under the old selection, which must not anchor the piece. */
  self->selection = (PzRegion){ 0 };
  self->place = pz_region_nudge (self->place, result->grid, 0, 0);
  pz_document_set_puzzle (self->document, result, gesture);

  g_clear_pointer (&self->result, pz_puzzle_unref);
  self->result = pz_puzzle_ref (pz_document_get_puzzle (self->document));
  put (self, pz_grid_cell (result->grid, landed.row, landed.column), landed);
}

void
pz_cursor_paste (PzCursor *self, const PzPuzzle *piece)
{
  anchor (self);
  self->piece = pz_puzzle_ref (piece);
  self->beneath = pz_puzzle_ref (pz_document_get_puzzle (self->document));
  float_at (self, pz_cursor_get_target (self), NULL);
}

void
pz_cursor_carry (PzCursor *self, int down, int right, const char *gesture)
{
  const PzPuzzle *puzzle = pz_document_get_puzzle (self->document);
  const PzRegion from = pz_cursor_get_target (self);

  if (self->result != puzzle)
    {
      anchor (self);
      self->piece = pz_edit_copy (puzzle, from);
      self->beneath = pz_edit_clear (puzzle, from);
    }
  float_at (self, pz_region_nudge (from, puzzle->grid, down, right), gesture);
}
