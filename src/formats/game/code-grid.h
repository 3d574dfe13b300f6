/* The codes of a level's cells, before a legend gives them a meaning. */
#pragma once

#include "formats/game/layer.h"

/* No kind has a longer side. */
#define PZ_CODE_GRID_MAX_SIDE 128

typedef struct
{
  const char *text; /* lasts as long as the tree */
  guint at;         /* where it stands there */
} PzCode;

typedef struct
{
  guint width;
  guint height;
  gboolean is_open_ended; /* nothing but the last coordinates tells its size */
  PzCode codes[];
} PzCodeGrid;

/* The size that @level states in the @fields of a mapping. */
PzLayerFrame pz_code_grid_read_frame (PzTree *tree, const PzNode *level, const GArray *fields);

/* A grid of @layers (PzLayer) to free with g_free(), or NULL and a fault. */
PzCodeGrid *pz_code_grid_read (PzTree *tree, const PzNode *level, const GArray *layers,
                               PzLayerFrame frame, PzJsonFault *fault);

/* Whether @node, which may be NULL, is a number or a range such as 1..7, and how many it counts. */
gboolean pz_node_extent (const PzNode *node, guint *extent);

static inline guint
pz_code_grid_area (const PzCodeGrid *coded)
{
  return coded->width * coded->height;
}
