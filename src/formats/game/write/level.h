/* Spells one board as a level of a file. */
#pragma once

#include <gio/gio.h>

#include "core/board.h"
#include "formats/game/levels.h"
#include "formats/game/write/edits.h"

typedef struct PzLevelWriter PzLevelWriter;

/* It borrows all. With @missing it writes an export, and adds the names of the fields that it
 * cannot fill. Both that and @cancellable may be NULL. */
PzLevelWriter *pz_level_writer_new (const PzLevels *levels, GPtrArray *missing,
                                    GCancellable *cancellable);
void pz_level_writer_free (PzLevelWriter *writer);

/* A new text for the span of @level, which is made to hold @board. @old is what it holds now, or
 * NULL where it only lends its shape to a new level. What the game keeps apart from the level is
 * changed in @outer. */
char *pz_level_writer_write (PzLevelWriter *writer, const PzNode *level, const PzBoard *old,
                             const PzBoard *board, PzEdits *outer, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzLevelWriter, pz_level_writer_free)
