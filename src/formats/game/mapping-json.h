/* A mapping as the file that people write. */
#pragma once

#include "formats/game/mapping.h"

/* A new mapping, or NULL with an error that names the member at fault. */
PzMapping *pz_mapping_from_json (const char *text, gsize length, GError **error);

/* A new text that ends with a line end. */
char *pz_mapping_to_json (const PzMapping *mapping);
