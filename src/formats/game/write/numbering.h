/* Gives new levels the ids, titles and names that count on from those of the file. */
#pragma once

#include "formats/game/levels.h"
#include "formats/game/write/edits.h"

typedef struct PzNumbering PzNumbering;

/* With @restarts, the new levels take the place of the old, and count from the first of them. */
PzNumbering *pz_numbering_new (const PzLevels *levels, gboolean restarts);
void pz_numbering_free (PzNumbering *numbering);

/* Whether the @field for @member is to be counted on, since @board has nothing that suits it. */
gboolean pz_numbering_fills (const char *member, const PzNode *field, const PzBoard *board);
void pz_numbering_write (PzNumbering *numbering, const char *member, const PzNode *field,
                         PzEdits *edits);

/* Renames the variable or the key of a new level that copies @level, and counts it. */
void pz_numbering_finish_level (PzNumbering *numbering, const PzNode *level, PzEdits *edits);
