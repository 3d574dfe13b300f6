/* Which of a file's levels are wanted. */
#pragma once

#include "formats/game/document.h"

#define PZ_NO_MATCH G_MAXUINT

/* A new array with the index in @old of each board of @edited, or PZ_NO_MATCH for a new one. */
guint *pz_boards_match (const PzPack *old, const PzPack *edited);

/* A new pack of the first two boards of @document, and of each that shows something more about its
 * shape: another sort of cell, another list of levels, or that a field varies. */
PzPack *pz_boards_pick_telling (const PzGameDocument *document);
