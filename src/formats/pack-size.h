/* How many bytes a pack file would take, without writing it. A board is measured only once, so ask
 * only about boards that no longer change. */
#pragma once

#include "core/pack.h"

gsize pz_board_saved_size (const PzBoard *board);

/* All but the boards and the unreadable entries. */
gsize pz_pack_frame_size (const PzPack *pack);

gsize pz_pack_saved_size (const PzPack *pack);

/* Fails with PZ_ERROR_LIMIT if the file would have too many boards or bytes to be read again. */
gboolean pz_pack_fits (const PzPack *pack, GError **error);
