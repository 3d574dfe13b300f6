/* The whole pack at a glance: its curve, and the rows of a table that can be searched, filtered and
 * sorted. It follows the document only while it is active.
 *
 * Property: "active".
 * Signal "changed": the curve or the rows changed. */
#pragma once

#include "editor/board-list.h"
#include "editor/live-check.h"
#include "editor/overview-columns.h"
#include "editor/pack-check.h"

typedef enum
{
  PZ_FILTER_ALL,
  PZ_FILTER_FAULTS,
  PZ_FILTER_MARKED,
  PZ_FILTER_LEVELS,
  PZ_FILTER_TUTORIALS,
  PZ_FILTER_BOSSES,
  PZ_FILTER_DRAFTS,
} PzOverviewFilter;

#define PZ_TYPE_OVERVIEW (pz_overview_get_type ())
G_DECLARE_FINAL_TYPE (PzOverview, pz_overview, PZ, OVERVIEW, GObject)

PzOverview *pz_overview_new (PzDocument *document, PzLiveCheck *live_check,
                             PzPackCheck *pack_check);

gboolean pz_overview_is_active (PzOverview *self);
void pz_overview_set_active (PzOverview *self, gboolean active);

/* Lists the boards that pass @filter and hold every word of @search. */
void pz_overview_set_filter (PzOverview *self, PzOverviewFilter filter, const char *search);

/* Orders the rows, not the pack. With a NULL @column they are in the pack's order. */
void pz_overview_set_order (PzOverview *self, const PzOverviewColumn *column, gboolean descending);

/* These are borrowed until the next change. The curve is NULL unless the overview is active. */
PzBoardList *pz_overview_get_list (PzOverview *self);
const PzCurve *pz_overview_get_curve (PzOverview *self);
PzOverviewRow pz_overview_get_row (PzOverview *self, guint place);
const GArray *pz_overview_get_tested (PzOverview *self); /* PzResultsRow; NULL like the curve */

/* The pack's playtest results, or NULL; borrowed until the next change. It need not be active. */
PzPlaytestResults *pz_overview_get_results (PzOverview *self);

/* These work while it is not active too. The first returns a new curve of the present pack, and
 * counts the boards that are not graded yet in @pending, unless that is NULL. The second returns a
 * new report with the pack's warnings, or NULL until the board is checked. */
PzCurve *pz_overview_make_curve (PzOverview *self, guint *pending);
PzReport *pz_overview_make_report (PzOverview *self, guint place);

/* Selects the next board with a finding, or the previous one, around the ends of the pack. */
gboolean pz_overview_go_to_fault (PzOverview *self, gboolean forwards);
