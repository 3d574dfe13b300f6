/* JSON that is not a pack is built as json-glib's nodes. Each function returns a new one. */
#pragma once

#include "core/kind.h"

JsonNode *pz_json_node_token (const PzKind *kind, PzToken token);

/* An array of PzToken, in the order of their spellings. */
JsonNode *pz_json_node_sorted_tokens (const PzKind *kind, const GArray *tokens);

/* A cell is [row, column]; the second takes an array of PzCell. */
JsonNode *pz_json_node_cell (const PzGrid *grid, PzCell cell);
JsonNode *pz_json_node_cells (const PzGrid *grid, const GArray *cells);

/* A string for each row. */
JsonNode *pz_json_node_grid (const PzKind *kind, const PzGrid *grid);

/* These two add an empty container to @parent, and return it, borrowed. */
JsonArray *pz_json_add_array (JsonObject *parent, const char *name);
JsonObject *pz_json_add_object (JsonArray *parent);

/* Appends @object on one line, as valid UTF-8 without a control character. */
void pz_json_append_object (GString *text, JsonObject *object);
