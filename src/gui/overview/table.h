/* The overview's table: a thumbnail, and a cell for each of pz_overview_columns. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_BOARD_TABLE (pz_board_table_get_type ())
G_DECLARE_FINAL_TYPE (PzBoardTable, pz_board_table, PZ, BOARD_TABLE, PzPanel)

void pz_board_table_focus (PzBoardTable *self);
