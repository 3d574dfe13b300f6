/* How the sensible players choose a cell. */
#pragma once

#include "kinds/akari/deduce/playout.h"

/* The data of the two functions below, for one playout at a time. */
typedef struct
{
  PzCell *cells; /* those that would light at least @bar dark ones, when last counted */
  guint count;
  guint bar;
  guint retreats; /* of the playout, at that time */
} PzBestCells;

/* A cell that lights the most dark cells; of equals, a random one. */
PzCell pz_choose_greedily (PzPlayout *playout, gpointer best);

/* Of a few cells that light the most or nearly so, the one that settles the most cells for each
 * bulb, counting the bulbs that it forces. */
PzCell pz_choose_looking_ahead (PzPlayout *playout, gpointer data);

typedef enum
{
  PZ_AKARI_SCAN_ROWS,
  PZ_AKARI_SCAN_ROWS_BACKWARDS,
  PZ_AKARI_SCAN_COLUMNS,
  PZ_AKARI_N_SCANS,
} PzAkariScan;

/* The open cell that lights the most dark cells; of equals, the first in the order of @scan. */
PzCell pz_pencil_marks_find_brightest (const PzPencilMarks *pencil, PzAkariScan scan);
