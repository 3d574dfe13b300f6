/* Writes boards in a game's shape. Each result has been read back and compared. Where the shape
 * cannot hold something, the error is PZ_ERROR_INVALID and says what. */
#pragma once

#include <gio/gio.h>

#include "core/pack.h"
#include "formats/game/mapping.h"

/* @bytes with only the spans replaced in which @edited differs from what they hold. Boards are told
 * by the ids that reading gave them, so an editor passes the bytes that it opened, however often it
 * has saved since. It blocks, because a stored par and solution follow their grid. */
GBytes *pz_game_write_back (GBytes *bytes, const PzMapping *mapping, const PzPack *edited,
                            GCancellable *cancellable, GError **error);

/* A copy of @mapping that carries as much of @bytes as an export needs to imitate them. */
PzMapping *pz_game_take_sample (GBytes *bytes, const PzMapping *mapping, GError **error);

/* A new file with the boards of an export. @missing gains a new, translated sentence for each of
 * the game's fields that neither the boards nor the sample can fill. */
GBytes *pz_game_export (const PzMapping *shape, const PzPack *exported, GPtrArray *missing,
                        GError **error);
