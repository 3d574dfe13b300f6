/* The members of a board, and how one is put into a field of a level. */
#pragma once

#include "core/board.h"
#include "formats/game/levels.h"
#include "formats/game/write/edits.h"

/* A board as a pack spells it. It owns both. */
typedef struct
{
  char *json;
  PzTree *tree;
} PzBoardMembers;

/* @board may be NULL, and then has none. */
PzBoardMembers pz_board_members_new (const PzBoard *board);
void pz_board_members_clear (PzBoardMembers *members);

/* The value at @path, or NULL. */
const PzNode *pz_board_members_get (const PzBoardMembers *members, const char *path);

/* Whether two values, of any trees, are the same JSON. Either may be NULL. */
gboolean pz_nodes_equal (const PzNode *a, const PzNode *b);

/* Makes @field hold @value, as far as it can in its own shape. */
void pz_field_assign (PzEdits *edits, const PzNode *field, const PzNode *value);

/* The same for @tiles, which the legend spells, and the list at @path. */
void pz_field_assign_tiles (PzEdits *edits, const PzLevels *levels, const PzNode *level,
                            const char *path, const PzNode *tiles);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzBoardMembers, pz_board_members_clear)
