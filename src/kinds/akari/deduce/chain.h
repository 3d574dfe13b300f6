#pragma once

#include "kinds/akari/deduce/deduction.h"
#include "kinds/akari/deduce/pencil-marks.h"

/* A new array of PzDeduction that argues for the what-if @move: its trial, then only those
 * consequences that the contradiction needs. The last has no cell: its cause is what breaks, and
 * its token is what that has too many of. The position stays as it is. */
GArray *pz_akari_trace_chain (PzPencilMarks *pencil, const PzDeduction *move);
