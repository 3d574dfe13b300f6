/* The approved boards of a pack, with all that a game needs to know of them. */
#pragma once

#include "batch/outcome.h"
#include "core/parallel.h"
#include "formats/pack-writer.h"

/* The setting of a pack that holds its playtest results. */
#define PZ_SETTING_RESULTS "results"

/* A new pack with the title and members that an export of @pack has, so without the results. */
PzPack *pz_export_heading (const PzPack *pack);

/* Checks and audits every board afresh. The remarks are the warnings of the exported boards, and a
 * draft or a failure for each board that is left out, in the order of @pack. */
PzOutcome *pz_export (const PzPack *pack, const PzParallelOptions *parallel, GError **error);

/* The same in little memory: the boards go to @writer, and the outcome's pack stays empty. */
PzOutcome *pz_export_to_writer (const PzPack *pack, const PzParallelOptions *parallel,
                                PzPackWriter *writer, GError **error);

/* pz_export() for boards straight from a generator. One with a single solution is not audited: it
 * was made by deduction and then checked, and the audit would take longer than both. */
PzOutcome *pz_export_generated (const PzPack *pack, const PzParallelOptions *parallel,
                                GError **error);
