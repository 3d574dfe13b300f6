/* Slow, obvious answers about Akari, and seeded boards to ask about. */
#pragma once

#include "kinds/akari/puzzle.h"

/* A new array that owns every solution (PzGrid) of @grid. For boards up to about 7×7. */
GPtrArray *akari_all_solutions (const PzGrid *grid);

/* The fewest and the most bulbs among @solutions, of which there is at least one. */
guint akari_fewest_bulbs (const GPtrArray *solutions);
guint akari_most_bulbs (const GPtrArray *solutions);

/* A new grid with a solution: about @wall_percent of its cells are walls, and @clue_percent of
 * those show how many bulbs one random solution puts beside them. */
PzGrid *akari_random_grid (guint64 seed, guint width, guint height, guint wall_percent,
                           guint clue_percent);

/* A new grid of up to @most_side cells a side, of any density, and with a white cell. One in four
 * has a clue made up, and so often no solution. */
PzGrid *akari_any_grid (guint64 seed, guint most_side);
