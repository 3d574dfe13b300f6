/* The text that an export imitates. */
#pragma once

#include "formats/game/mapping.h"

/* A new text: the sample of @mapping, or the least that its paths need, with each of its levels
 * given the fields that the mapping adds, and without those that it omits. */
char *pz_sample_prepare (const PzMapping *mapping, GError **error);

/* Takes the spaces out of JSON, in place. JSON Lines keep their lines. */
void pz_sample_minify (char *json);
