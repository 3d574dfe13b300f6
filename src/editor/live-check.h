/* The live check. After every edit it judges the selected board in the background, then finds its
 * solve path and its fixes. The old verdict goes at once, and the main thread never solves.
 *
 * Signal "changed": what is known about the selected board changed.
 * Signal "recorded": pz_live_check_find() may know more about any board. */
#pragma once

#include "core/fix.h"
#include "editor/checked-board.h"
#include "editor/document.h"
#include "editor/report-cache.h"

#define PZ_TYPE_LIVE_CHECK (pz_live_check_get_type ())
G_DECLARE_FINAL_TYPE (PzLiveCheck, pz_live_check, PZ, LIVE_CHECK, GObject)

PzLiveCheck *pz_live_check_new (PzDocument *document);

/* All of these are about the selected board, borrowed, and NULL until they are known. */
const PzReport *pz_live_check_get_report (PzLiveCheck *self);
const PzReport *
pz_live_check_get_partial (PzLiveCheck *self); /* while it is checked; has no verdict */
const char *
pz_live_check_get_failure (PzLiveCheck *self); /* an internal error, in place of a report */
const PzPath *pz_live_check_get_path (PzLiveCheck *self);
const GPtrArray *pz_live_check_get_fixes (PzLiveCheck *self); /* PzFix */

/* The selected board with its report, which must be known. */
PzCheckedBoard *pz_live_check_new_checked_board (PzLiveCheck *self);

/* What is known about any board of the pack, or NULL. */
const PzRecord *pz_live_check_find (PzLiveCheck *self, const PzBoard *board);
