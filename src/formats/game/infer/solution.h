/* Which value of a level is its stored solution. */
#pragma once

#include "formats/game/infer/site.h"

/* Binds it in @mapping if it solves most of @puzzles, of which there is one, or NULL, for each
 * level of the sample. Returns a new array of them, with their solutions. */
GPtrArray *pz_solution_infer (PzMapping *mapping, const PzSite *site, const GPtrArray *puzzles);

/* A new array that owns puzzles and may hold NULL. */
GPtrArray *pz_puzzles_new (void);
