/* Puts changed boards into the file that they came from. */
#pragma once

#include "batch/input.h"

/* Replaces the file of @source, unless it has changed since it was read. A pack is written as a
 * pack, and any other file keeps all but the spans that differ in @pack. */
gboolean pz_source_write_back (const PzSource *source, const PzPack *pack,
                               const PzReadOptions *options, GError **error);

/* A new mapping that reads the file of @source as it was read, and its @bytes; or NULL. Files in
 * our own formats have one too, if they hold grids. */
PzMapping *pz_source_find_mapping (const PzSource *source, const PzReadOptions *options,
                                   GBytes **bytes, GError **error);
