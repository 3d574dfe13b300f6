/* Checks and grades the boards that are not selected, a few at a time, for the sidebar.
 *
 * Signal "progressed": the ledger has new records. */
#pragma once

#include "editor/document.h"
#include "editor/ledger.h"

#define PZ_TYPE_SWEEP (pz_sweep_get_type ())
G_DECLARE_FINAL_TYPE (PzSweep, pz_sweep, PZ, SWEEP, GObject)

/* @ledger must outlive it. */
PzSweep *pz_sweep_new (PzDocument *document, PzLedger *ledger);
