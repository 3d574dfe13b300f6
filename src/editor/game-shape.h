/* The shape of a game's level file, as a pack remembers it for its exports. */
#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

#include "core/pack.h"
#include "formats/game/mapping.h"

/* Blocks to find the shape of @sample, as a new value for pz_game_shape_store(); or NULL. */
JsonNode *pz_game_shape_take (GFile *sample, GCancellable *cancellable, GError **error);

/* A copy of @pack that remembers @shape. */
PzPack *pz_game_shape_store (const PzPack *pack, JsonNode *shape);

/* A new mapping, or NULL if @pack remembers none that can be used. @file_name may be NULL, and gets
 * a new copy of the sample's. */
PzMapping *pz_game_shape_get (const PzPack *pack, char **file_name);
