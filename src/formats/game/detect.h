/* Decides between our own formats and a game's. What they read well is read as it always was. */
#pragma once

#include "formats/game/infer.h"
#include "formats/problem.h"
#include "formats/read-options.h"

/* The format of what a mapping reads. It is not in the table of formats: no line shows it, and it
 * is written only in the shape of a file. */
extern const PzFormat pz_game_format;

/* Whether @bytes start as a pack of ours, or are too large to find a mapping for. */
gboolean pz_game_is_ruled_out (GBytes *bytes, gboolean has_mapping);

/* A new pack, or NULL, by @mapping under the encoding and the rules of @options. */
PzPack *pz_game_read_as (GBytes *bytes, const char *name, const PzMapping *mapping,
                         const PzReadOptions *options, PzReadInfo *info, GPtrArray *problems);

/* Takes the @pack, which may be NULL, that our formats made of @bytes, with its @info and all its
 * @problems. Where the bytes are rather a game's file, it replaces all three. */
PzPack *pz_game_reconsider (GBytes *bytes, const char *name, const PzReadOptions *options,
                            PzPack *pack, PzReadInfo *info, GPtrArray *problems);

/* Whether @mapping, which other files gave, reads @bytes as sensible levels. */
gboolean pz_game_is_alike (GBytes *bytes, const PzMapping *mapping);
