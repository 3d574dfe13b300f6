/* The members that a board has for its game, such as a timer, as text to edit. A text that is JSON,
 * such as 90 or true, stands for that value, and any other for a string. */
#pragma once

#include "core/board.h"

/* Appends those of @board to @names, which owns them, unless they are there already. */
void pz_own_members_list (const PzBoard *board, GPtrArray *names);

/* Whether @name is free for one: neither the pack format nor an export uses it. */
gboolean pz_own_member_is_allowed (const PzBoard *board, const char *name);

/* A new text, or NULL; and a new board, from which a NULL @text removes the member. */
char *pz_own_member_get (const PzBoard *board, const char *name);
PzBoard *pz_own_member_set (const PzBoard *board, const char *name, const char *text);

/* The same where every text is a string. */
PzBoard *pz_own_member_set_string (const PzBoard *board, const char *name, const char *text);
