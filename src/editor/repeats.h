/* Whether the selected board repeats an earlier puzzle or id. That is a fact about the pack, so it
 * is kept apart from the board's own report.
 *
 * Signal "changed": the warnings changed. */
#pragma once

#include "core/report.h"
#include "editor/document.h"

#define PZ_TYPE_REPEATS (pz_repeats_get_type ())
G_DECLARE_FINAL_TYPE (PzRepeats, pz_repeats, PZ, REPEATS, GObject)

PzRepeats *pz_repeats_new (PzDocument *document);

/* Borrowed: a report that holds nothing but those warnings, or NULL if none is known. */
const PzReport *pz_repeats_get_warnings (PzRepeats *self);
