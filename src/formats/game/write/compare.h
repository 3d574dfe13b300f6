/* What is written is read back, and must be what was meant. */
#pragma once

#include "core/board.h"

/* Whether @back has all that @board changed of @old, or all of its puzzle where @old is NULL. */
gboolean pz_level_compare (const PzBoard *old, const PzBoard *board, const PzBoard *back,
                           GError **error);
