/* What the canvas shows over the design. An edit, or another board, clears it.
 *
 * Signal "changed": another exhibit is on show, or none. */
#pragma once

#include "core/exhibit.h"
#include "editor/document.h"

#define PZ_TYPE_STAGE (pz_stage_get_type ())
G_DECLARE_FINAL_TYPE (PzStage, pz_stage, PZ, STAGE, GObject)

PzStage *pz_stage_new (PzDocument *document);

/* Borrowed; NULL while the bare design is shown. */
const PzExhibit *pz_stage_get_exhibit (PzStage *self);

/* Takes its own reference to @exhibit, which is about the selected puzzle, or NULL. */
void pz_stage_show (PzStage *self, const PzExhibit *exhibit);
