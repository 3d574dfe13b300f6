/* Changes to a pack's list of boards. Each returns a new pack. @chosen is an ascending array of
 * guint, the places of some boards. */
#pragma once

#include "core/pack.h"

/* Puts @boards before @place. A board keeps its id, unless it has none, or @rename is set and the
 * id is taken. Returns NULL with PZ_ERROR_LIMIT if the pack would grow too large. */
PzPack *pz_arrange_insert (const PzPack *pack, guint place, const GPtrArray *boards,
                           gboolean rename, GError **error);

PzPack *pz_arrange_remove (const PzPack *pack, const GArray *chosen);

/* Gathers the chosen boards before the board now at @place, and says where the first one lands. */
PzPack *pz_arrange_move (const PzPack *pack, const GArray *chosen, guint place, guint *landed);

/* Only the chosen boards, in the order given, under the same title. */
PzPack *pz_arrange_pick (const PzPack *pack, const GArray *chosen);

/* All the boards, in the @order of their places. Changes @followed, a place, to where it lands. */
PzPack *pz_arrange_reorder (const PzPack *pack, const GArray *order, guint *followed);
