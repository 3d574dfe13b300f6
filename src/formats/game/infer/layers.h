/* The layouts in which the values at one path could be read. */
#pragma once

#include "formats/game/infer/sample.h"

/* The ways in which the numbers of an entry can be its row and column, from 0 or from 1. */
#define PZ_COORDINATE_VARIANTS 8

/* These take the @nodes at @at in many levels. Their strings last as long as @tree. */

/* A new array of each PzLayer that would give every cell a code. */
GArray *pz_layers_propose (PzTree *tree, const GPtrArray *nodes, const char *at);

/* Whether the nodes could be coordinates in that @variant. Where the names tell rows from columns,
 * @is_named is set, and only the first two variants differ. */
gboolean pz_layers_propose_coordinates (PzTree *tree, const GPtrArray *nodes, const char *at,
                                        guint variant, PzLayer *layer, gboolean *is_named);

/* A new array of the nodes at @at in @sample. */
GPtrArray *pz_sample_select (const GArray *sample, const char *at);
