/* A game may keep a level's tray, par or solution apart from its grid. */
#pragma once

#include "formats/game/infer/site.h"

/* A new array of the paths from a level of @site to each value that could belong to it: a variable
 * beside the only level, one with the level's number, or the item of a list as long as theirs. */
GPtrArray *pz_counterparts_find (const PzSite *site);
