/* The file that a tester saves from the playable page, or the same text as they paste it. */
#pragma once

#include "core/pack.h"
#include "formats/problem.h"

/* A new array of the attempts in @bytes, as JsonObject. Those at a puzzle that @pack has are
 * verified. A file that is damaged, or is for another pack, gives NULL and a problem under @name.
 */
GPtrArray *pz_results_file_read (GBytes *bytes, const char *name, const PzPack *pack,
                                 GPtrArray *problems);
