/* Checks and grades the boards that are not selected, a few at a time, for the sidebar. */
#pragma once

#include "editor/document.h"
#include "editor/report-cache.h"

typedef struct PzBackgroundCheck PzBackgroundCheck;
typedef void (*PzProgressedFunc) (gpointer owner);

/* Calls @progressed whenever @cache has new records. All that it is given must outlive it. */
PzBackgroundCheck *pz_background_check_new (PzDocument *document, PzReportCache *cache,
                                            PzProgressedFunc progressed, gpointer owner);
void pz_background_check_free (PzBackgroundCheck *self);
