/* The words for changes that several fixes make. Each is a new, translated order. */
#pragma once

#include "core/grid.h"

/* @answer has the face in @cell. */
char *pz_math_order_to_hide (const PzGrid *answer, PzCell cell);
char *pz_math_order_to_reveal (const PzGrid *answer, PzCell cell);

/* Each takes an array of PzToken. */
char *pz_math_order_to_add_decoys (const GArray *tiles);
char *pz_math_order_to_remove_decoys (const GArray *tiles);
