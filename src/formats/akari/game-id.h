/* The game IDs of Light Up, in Simon Tatham's Portable Puzzle Collection. */
#pragma once

#include "core/puzzle.h"

/* Whether @text starts with a game ID, or with a random seed. */
gboolean pz_game_id_starts (const char *text);

/* Whether @text starts with the "js/GAME.html#" of a link to a game of the collection. */
gboolean pz_game_id_link_starts (const char *text);

/* Each of these reads from @cursor, and leaves it at the end of what it read or at the fault.
 * The first reads what one of the two functions above has found. A saved game has the other two
 * apart: the parameters, which give an empty grid, and the body that fills it. */
PzGrid *pz_game_id_parse (const char **cursor, GError **error);
PzGrid *pz_game_id_parse_size (const char **cursor, GError **error);
gboolean pz_game_id_parse_body (PzGrid *grid, const char **cursor, GError **error);

void pz_game_id_append (GString *text, const PzPuzzle *puzzle);
const char *pz_game_id_obstacle (const PzPuzzle *puzzle);
