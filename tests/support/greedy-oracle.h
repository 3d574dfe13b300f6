/* A plain greedy Akari player, which shares no code with the model. */
#pragma once

#include "kinds/akari/puzzle.h"

/* In percent: how many of so many @tries end with @par bulbs. Each makes the forced moves, and
 * otherwise lights the most dark cells. With @goes_back it takes bulbs back at a dead end; without,
 * that try is a miss. */
guint greedy_share_at_par (const PzGrid *grid, guint par, guint tries, gboolean goes_back);

/* The bulbs of one try that takes the first of equal cells, or 0 at a dead end. */
guint greedy_bulbs_in_reading_order (const PzGrid *grid);
