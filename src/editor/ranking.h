#pragma once

#include "editor/live-check.h"

/* A new pack with the boards from easy to hard, each kind by itself and the ungraded last; NULL
 * while @live_check is still grading some. @place, a board's, is changed to where that board lands.
 */
PzPack *pz_rank_by_score (const PzPack *pack, PzLiveCheck *live_check, guint *place);
