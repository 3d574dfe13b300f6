/* The line that the page shows a player above a board. It is kept among the unknown members, since
 * a user's own "intro" may be of any type. */
#pragma once

#include "core/board.h"

/* A new string, or NULL if the member is absent or is no text. */
char *pz_intro_get (const PzBoard *board);
