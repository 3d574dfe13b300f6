/* One board in a list: its thumbnail, name, grade and verdict. */
#pragma once

#include <adwaita.h>

#include "batch/input.h"
#include "core/path.h"
#include "core/report.h"

#define PZ_TYPE_BOARD_ROW (pz_board_row_get_type ())
G_DECLARE_FINAL_TYPE (PzBoardRow, pz_board_row, PZ, BOARD_ROW, AdwBin)

typedef struct
{
  const char *number; /* may be NULL */
  const char *heading;
  const char *detail;
  const char *message; /* of a fault, which the heading names; may be NULL */
} PzBoardRowTexts;

/* @report is NULL while the board is being checked. */
void pz_board_row_show (PzBoardRow *self, const PzPuzzle *puzzle, const PzReport *report,
                        const PzBoardRowTexts *texts);

/* A new title for @board, which may have none of its own: then its id, or "Akari 7×7". */
char *pz_board_heading (const PzBoard *board);

/* A new "world-1.json · w1-03 · Twins". */
char *pz_board_location (const PzSource *source, guint index);

/* A new "Medium 42.3": the grade and the challenge. NULL without a grade. */
char *pz_rating_describe (const PzRating *rating);
