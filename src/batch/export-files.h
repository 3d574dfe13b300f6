/* Writes an export. @inputs is an array of the GFile that it must not replace, such as those that
 * it was read from or that are open; it may be NULL. */
#pragma once

#include <gio/gio.h>

#include "batch/outcome.h"
#include "formats/game/mapping.h"

/* Fails with PZ_ERROR_INVALID if @file is one of @inputs. */
gboolean pz_export_spares_inputs (GFile *file, const GPtrArray *inputs, GError **error);

gboolean pz_export_write (const PzPack *pack, GFile *file, const GPtrArray *inputs,
                          GCancellable *cancellable, GError **error);

/* A game's files. */
typedef struct
{
  const PzMapping *mapping;
  const char *suffix;
  GPtrArray *missing; /* as for pz_game_export() */
} PzExportShape;

/* Writes a file for each board into @folder, which is made if need be: in a game's @shape or, if
 * that is NULL, a pack. Where one of the files would replace an input, none is written. */
gboolean pz_export_write_split (const PzPack *pack, const PzExportShape *shape, GFile *folder,
                                const GPtrArray *inputs, GCancellable *cancellable, GError **error);

/* After that, notes each file in @folder that an earlier export wrote, and this one did not. */
void pz_export_remark_leftovers (PzOutcome *outcome, GFile *folder, const GPtrArray *inputs,
                                 GCancellable *cancellable);

/* A new array with a file name for each board, made from its id and ending in @suffix. None is a
 * path, hidden or reserved on Windows, and no two differ only in letter case. */
GPtrArray *pz_export_file_names (const PzPack *pack, const char *suffix);
