/* The live check. After every edit it judges the selected board in the background, then runs the
 * analyses that are asked for. The old verdict goes at once, and the main thread never solves.
 *
 * Signal "changed": what is known about the selected board changed.
 * Signal "recorded": pz_live_check_find() may know more about any board. */
#pragma once

#include "core/fix.h"
#include "editor/analysis.h"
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

/* What to do next, while the selected board is too unfinished for its verdict to mean anything. */
const char *pz_live_check_get_invitation (PzLiveCheck *self);

/* Those of the selected board; borrowed. */
const PzConstraints *pz_live_check_get_constraints (PzLiveCheck *self);

/* The result of @analysis for the selected board, borrowed; or NULL, and then it is on its way and
 * "changed" follows. An edit forgets what was asked, so only what is on show is worked out. */
gconstpointer pz_live_check_ask (PzLiveCheck *self, const PzAnalysis *analysis);

static inline const PzPath *
pz_live_check_get_path (PzLiveCheck *self)
{
  return pz_live_check_ask (self, &pz_path_analysis);
}

/* PzFix */
static inline const GPtrArray *
pz_live_check_get_fixes (PzLiveCheck *self)
{
  return pz_live_check_ask (self, &pz_fixes_analysis);
}

/* What is known about any board of the pack, or NULL. */
const PzRecord *pz_live_check_find (PzLiveCheck *self, const PzBoard *board);
