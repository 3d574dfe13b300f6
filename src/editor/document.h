/* The pack that is being edited, with its history, its selected board and its file.
 *
 * Signal "changed": any of these changed. */
#pragma once

#include <gio/gio.h>

#include "core/pack.h"

#define PZ_TYPE_DOCUMENT (pz_document_get_type ())
G_DECLARE_FINAL_TYPE (PzDocument, pz_document, PZ, DOCUMENT, GObject)

/* An empty, unmodified pack. */
PzDocument *pz_document_new (void);

/* These are borrowed, until the next change. The board and puzzle are NULL in an empty pack. */
const PzPack *pz_document_get_pack (PzDocument *self);
const PzBoard *pz_document_get_board (PzDocument *self);
const PzPuzzle *pz_document_get_puzzle (PzDocument *self);

guint pz_document_get_selected (PzDocument *self);
void pz_document_select (PzDocument *self, guint index);

/* Each is one undoable step, and takes its own reference. Edits in a row that name the same
 * @gesture, such as the cells of one drag, join into one step until the gesture is ended; NULL
 * stands alone. An equal puzzle is no edit. */
void pz_document_set_pack (PzDocument *self, const PzPack *pack, guint selected,
                           const char *gesture);
void pz_document_set_board (PzDocument *self, const PzBoard *board, const char *gesture);
void pz_document_set_puzzle (PzDocument *self, const PzPuzzle *puzzle, const char *gesture);
void pz_document_end_gesture (PzDocument *self);

gboolean pz_document_can_undo (PzDocument *self);
gboolean pz_document_can_redo (PzDocument *self);
void pz_document_undo (PzDocument *self);
void pz_document_redo (PzDocument *self);

/* Starts afresh on @pack. @file is the pack file that Save replaces, and @etag its state on disk;
 * both may be NULL. With @modified, the pack counts as unsaved work. */
void pz_document_load (PzDocument *self, const PzPack *pack, GFile *file, const char *etag,
                       gboolean modified);

/* Notes that @pack, which may no longer be the present one, is now in @file. */
void pz_document_mark_saved (PzDocument *self, const PzPack *pack, GFile *file, const char *etag);

GFile *pz_document_get_file (PzDocument *self);
const char *pz_document_get_etag (PzDocument *self);
gboolean pz_document_saves_to (PzDocument *self, GFile *file);
gboolean pz_document_is_modified (PzDocument *self);

/* Whether it is just as it was loaded, with no step to undo or redo. */
gboolean pz_document_is_untouched (PzDocument *self);

/* Whether there is nothing in it to lose, not even a step to redo. */
gboolean pz_document_is_blank (PzDocument *self);
