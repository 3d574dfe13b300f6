/* What the canvas shows over the design. An edit, or another board, clears it.
 *
 * Signal "changed": another overlay is on show, or none. */
#pragma once

#include "core/overlay.h"
#include "editor/document.h"

#define PZ_TYPE_OVERLAY_MODEL (pz_overlay_model_get_type ())
G_DECLARE_FINAL_TYPE (PzOverlayModel, pz_overlay_model, PZ, OVERLAY_MODEL, GObject)

PzOverlayModel *pz_overlay_model_new (PzDocument *document);

/* Borrowed; NULL while the bare design is shown. */
const PzOverlay *pz_overlay_model_get_overlay (PzOverlayModel *self);

/* Takes its own reference to @overlay, which is about the selected puzzle, or NULL. */
void pz_overlay_model_show (PzOverlayModel *self, const PzOverlay *overlay);
