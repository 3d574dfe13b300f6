/* A mapping as the file that people write. */
#pragma once

#include "formats/game/mapping.h"

/* A new mapping, or NULL with an error that names the member at fault. */
PzMapping *pz_mapping_from_json (const char *text, gsize length, GError **error);

/* A new text that ends with a line end. */
char *pz_mapping_to_json (const PzMapping *mapping);

/* The rules of @mapping to and from the JSON of formats/spelling/rules.h, which may be NULL. The
 * second leaves alone the rules that it does not name. */
char *pz_mapping_spell_rules (const PzMapping *mapping, GError **error);
void pz_mapping_set_rules (PzMapping *mapping, const char *rules);
