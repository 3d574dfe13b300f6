/* Writes the cells of one layer in its layout. */
#pragma once

#include "formats/game/write/cells.h"
#include "formats/game/write/edits.h"

/* What a layer is to show. */
typedef struct
{
  const PzGrid *grid;
  PzToken open_cell;
  const char **parts; /* of the first cell; those of the next are @stride further on */
  guint stride;
} PzLayerContent;

/* Returns PZ_CELL_NONE, or a cell that it cannot spell. */
PzCell pz_layer_write (PzTree *tree, const PzNode *level, const PzLayer *layer, PzLayerFrame frame,
                       const PzLayerContent *content, PzCellModels *models, PzEdits *edits);
