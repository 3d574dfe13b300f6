/* Finds the cells of one layer in a level. */
#pragma once

#include "core/json/value.h"
#include "formats/game/split.h"

/* It owns its arrays. */
typedef struct
{
  GArray *rows;  /* pieces; empty in a layout without rows */
  GArray *cells; /* pieces, in the order of the text; in coordinates, the entries */
  GArray
      *places; /* guint: where each is in the layer's own order of rows; empty if that is plain */
  guint width; /* before a transposed layer is turned */
  guint height;
} PzLayerCells;

/* The size that a level states, where 0 is unknown; and for a solution, what it solves. */
typedef struct
{
  guint width;
  guint height;
  const PzGrid *grid;
  PzToken open_cell;
} PzLayerFrame;

/* Fills in @found, even when it fails with a fault. */
gboolean pz_layer_find (PzTree *tree, const PzNode *level, const PzLayer *layer, PzLayerFrame frame,
                        PzLayerCells *found, PzJsonFault *fault);
void pz_layer_cells_clear (PzLayerCells *found);

/* The cell of the board that the layer's cell at @index is. */
PzCell pz_layer_cells_place (const PzLayerCells *found, const PzLayer *layer, guint index);

/* How many parts of a code @layer gives, and those of one @cell. They last as long as @tree. */
guint pz_layer_count_parts (const PzLayer *layer);
void pz_layer_read_parts (PzTree *tree, const PzLayer *layer, const PzNode *cell,
                          const char **parts);

/* The row and column of an @entry of coordinates, from 0. Without a row, that is 0. */
gboolean pz_layer_read_place (PzTree *tree, const PzLayer *layer, const PzNode *entry, int *row,
                              int *column);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzLayerCells, pz_layer_cells_clear)
