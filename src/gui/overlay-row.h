/* A row that puts an overlay on the overlay model when it is chosen, and stands out while that is
 * on show.
 */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_OVERLAY_ROW (pz_overlay_row_get_type ())
G_DECLARE_FINAL_TYPE (PzOverlayRow, pz_overlay_row, PZ, OVERLAY_ROW, AdwActionRow)

/* @subtitle may be NULL. */
AdwActionRow *pz_overlay_row_new (PzEditor *editor, const PzOverlay *overlay, const char *title,
                                  const char *subtitle);

/* Adds a button that makes @puzzle the board's own, as one undoable step. */
void pz_overlay_row_offer (PzOverlayRow *self, const char *label, const PzPuzzle *puzzle);
