/* The levels by which a mapping is judged. */
#pragma once

#include "formats/game/infer/code-stats.h"

#define PZ_SAMPLE_SIZE 32

typedef struct
{
  PzTree *tree;
  const PzNode *level;
} PzSampled;

/* A new array of up to @most PzSampled, in pairs of neighbours that are spread over the file.
 * @total may be NULL, and is set to the number of all levels. */
GArray *pz_sample_new (PzTree *tree, const PzMapping *mapping, guint most, guint *total);

/* New statistics of the grids of the first @most levels of @sample. */
PzCodeStats *pz_sample_count_codes (const GArray *sample, const PzMapping *mapping, guint most);

static inline const PzSampled *
pz_sampled (const GArray *sample, guint index)
{
  return &g_array_index (sample, PzSampled, index);
}
