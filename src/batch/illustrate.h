/* A picture of a pack, with answers that a fresh check has found and verified. */
#pragma once

#include "batch/outcome.h"
#include "core/parallel.h"
#include "render/picture.h"

/* The file's contents. Where answers are drawn, @outcome, which may be NULL, gets a failure for
 * each board that is not approved; the board is drawn all the same. */
GBytes *pz_illustrate (const PzPack *pack, const PzPictureSettings *settings,
                       const PzParallelOptions *parallel, PzOutcome *outcome, GError **error);
