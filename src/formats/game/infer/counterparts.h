/* A game may keep a level's walls, tray, par or solution apart from the rest. */
#pragma once

#include "formats/game/infer/sample.h"

/* A new array of the paths from a level of @sample to each value that could belong to it: a
 * variable beside the only level, one with the level's number, or the item of a list as long as
 * theirs. */
GPtrArray *pz_counterparts_find (const GArray *sample, guint n_levels);
