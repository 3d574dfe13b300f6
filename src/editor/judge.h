/* The live check. After every edit it judges the selected board in the background, then finds its
 * solve path and its fixes. The old verdict goes at once, and the main thread never solves.
 *
 * Signal "changed": what is known about the selected board changed.
 * Signal "recorded": pz_judge_find() may know more about any board. */
#pragma once

#include "core/fix.h"
#include "editor/document.h"
#include "editor/ledger.h"
#include "editor/study.h"

#define PZ_TYPE_JUDGE (pz_judge_get_type ())
G_DECLARE_FINAL_TYPE (PzJudge, pz_judge, PZ, JUDGE, GObject)

PzJudge *pz_judge_new (PzDocument *document);

/* All of these are about the selected board, borrowed, and NULL until they are known. */
const PzReport *pz_judge_get_report (PzJudge *self);
const PzReport *pz_judge_get_partial (PzJudge *self); /* while it is checked; has no verdict */
const char *pz_judge_get_failure (PzJudge *self);     /* an internal error, in place of a report */
const PzPath *pz_judge_get_path (PzJudge *self);
const GPtrArray *pz_judge_get_fixes (PzJudge *self); /* PzFix */

/* The selected board with its report, which must be known. */
PzStudy *pz_judge_new_study (PzJudge *self);

/* What is known about any board of the pack, or NULL. */
const PzRecord *pz_judge_find (PzJudge *self, const PzBoard *board);
