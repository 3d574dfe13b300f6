/* One board in a list: its thumbnail, name, grade and verdict. */
#pragma once

#include <adwaita.h>

#include "core/board.h"
#include "core/report.h"

#define PZ_TYPE_BOARD_ROW (pz_board_row_get_type ())
G_DECLARE_FINAL_TYPE (PzBoardRow, pz_board_row, PZ, BOARD_ROW, AdwBin)

/* @report is NULL while the board is being checked. */
void pz_board_row_show (PzBoardRow *self, const PzBoard *board, const PzReport *report,
                        const char *detail);

/* A new title for @board, which may have none of its own: then its id, or "Akari 7×7". */
char *pz_board_heading (const PzBoard *board);

/* The thumbnail as it looks now. */
GdkPaintable *pz_board_row_new_picture (PzBoardRow *self);
