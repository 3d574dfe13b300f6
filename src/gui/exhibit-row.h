/* A row that puts an exhibit on the stage when it is chosen, and stands out while that is on show.
 */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_EXHIBIT_ROW (pz_exhibit_row_get_type ())
G_DECLARE_FINAL_TYPE (PzExhibitRow, pz_exhibit_row, PZ, EXHIBIT_ROW, AdwActionRow)

/* @subtitle may be NULL. */
AdwActionRow *pz_exhibit_row_new (PzEditor *editor, const PzExhibit *exhibit, const char *title,
                                  const char *subtitle);

/* Adds a button that makes @puzzle the board's own, as one undoable step. */
void pz_exhibit_row_offer (PzExhibitRow *self, const char *label, const PzPuzzle *puzzle);
