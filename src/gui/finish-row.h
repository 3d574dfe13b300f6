/* A row that finishes part of the designer's drawing in the background, as one undoable step. */
#pragma once

#include "core/authoring.h"
#include "gui/panel.h"

#define PZ_TYPE_FINISH_ROW (pz_finish_row_get_type ())
G_DECLARE_FINAL_TYPE (PzFinishRow, pz_finish_row, PZ, FINISH_ROW, AdwActionRow)

/* Call it once. Each use has a new seed, so trying again gives another result. */
void pz_finish_row_connect (PzFinishRow *self, PzEditor *editor, PzFinishFunc finish);
