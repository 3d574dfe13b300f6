/* Checks and grades the boards that are not selected, a few at a time, for the sidebar.
 *
 * Signal "progressed": the cache has new records. */
#pragma once

#include "editor/document.h"
#include "editor/report-cache.h"

#define PZ_TYPE_BACKGROUND_CHECK (pz_background_check_get_type ())
G_DECLARE_FINAL_TYPE (PzBackgroundCheck, pz_background_check, PZ, BACKGROUND_CHECK, GObject)

/* @cache must outlive it. */
PzBackgroundCheck *pz_background_check_new (PzDocument *document, PzReportCache *cache);
