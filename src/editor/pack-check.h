/* Which boards repeat an earlier puzzle or id, or depart from the house rules. These are facts
 * about the pack, so they are kept apart from a board's own report.
 *
 * Signal "changed": the warnings changed, if only because another board is selected.
 * Signal "revised": those of any board may have changed. */
#pragma once

#include "core/report.h"
#include "editor/document.h"

#define PZ_TYPE_PACK_CHECK (pz_pack_check_get_type ())
G_DECLARE_FINAL_TYPE (PzPackCheck, pz_pack_check, PZ, PACK_CHECK, GObject)

PzPackCheck *pz_pack_check_new (PzDocument *document);

/* A new reference to @report, that of the board at @place, or a copy with those warnings. */
PzReport *pz_pack_check_warn (PzPackCheck *self, guint place, const PzReport *report);

/* Borrowed: a report of nothing but those of the selected board, or NULL if none is known. */
const PzReport *pz_pack_check_get_warnings (PzPackCheck *self);
