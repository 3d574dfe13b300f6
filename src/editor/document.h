/* The pack that is being edited, with its history, its selection and its origin. It never holds a
 * pack that is too large to save.
 *
 * Properties: "modified", "can-undo", "can-redo", "blank", "has-boards", "name", "file-name".
 * Signal "changed": the pack, the selection or the origin changed.
 * Signal "loaded": it has started afresh on another pack.
 * Signal "refused" (const char *reason): an edit would have made the pack too large. */
#pragma once

#include "editor/origin.h"

#define PZ_TYPE_DOCUMENT (pz_document_get_type ())
G_DECLARE_FINAL_TYPE (PzDocument, pz_document, PZ, DOCUMENT, GObject)

/* An empty, unmodified pack. */
PzDocument *pz_document_new (void);

/* These are borrowed, until the next change. The board and puzzle are NULL in an empty pack. */
const PzPack *pz_document_get_pack (PzDocument *self);
const PzBoard *pz_document_get_board (PzDocument *self);
const PzPuzzle *pz_document_get_puzzle (PzDocument *self);

/* The selected board is the one on the canvas. */
guint pz_document_get_selected (PzDocument *self);
void pz_document_select (PzDocument *self, guint index);

/* The chosen boards are those that a command on several acts on, and the selected one is among
 * them. Their places are guint, in ascending order; borrowed until the next change. */
const GArray *pz_document_get_chosen (PzDocument *self);
void pz_document_choose (PzDocument *self, const guint *places, guint count);

/* Each is one undoable step, and takes its own reference. Edits in a row that name the same
 * @gesture, such as the cells of one drag, join into one step until the gesture is ended; NULL
 * stands alone. An equal puzzle is no edit. Returns FALSE if the pack is refused as too large. */
gboolean pz_document_set_pack (PzDocument *self, const PzPack *pack, guint selected,
                               const char *gesture);
void pz_document_set_board (PzDocument *self, const PzBoard *board, const char *gesture);
void pz_document_set_puzzle (PzDocument *self, const PzPuzzle *puzzle, const char *gesture);
void pz_document_end_gesture (PzDocument *self);

gboolean pz_document_can_undo (PzDocument *self);
gboolean pz_document_can_redo (PzDocument *self);
void pz_document_undo (PzDocument *self);
void pz_document_redo (PzDocument *self);

/* Starts afresh on @pack. @origin may be NULL. With @modified, the pack counts as unsaved work. */
void pz_document_load (PzDocument *self, const PzPack *pack, const PzOrigin *origin,
                       gboolean modified);

/* Goes on with what the file holds now, as a step that can be undone. */
void pz_document_reload (PzDocument *self, const PzPack *pack, const PzOrigin *origin);

/* Notes that @pack, which may no longer be the present one, is now in the file of @origin. */
void pz_document_mark_saved (PzDocument *self, const PzPack *pack, const PzOrigin *origin);

/* Borrowed until the next change, and never NULL. */
const PzOrigin *pz_document_get_origin (PzDocument *self);

/* Notes that boards were imported from @files, an array of GFile. */
void pz_document_add_sources (PzDocument *self, const GPtrArray *files);

/* A new name for the pack: its title, else its file's. The stem has no file name's endings. */
char *pz_document_get_name (PzDocument *self);
char *pz_document_get_stem (PzDocument *self);

gboolean pz_document_is_modified (PzDocument *self);

/* Whether it is just as it was loaded, with no step to undo or redo. */
gboolean pz_document_is_untouched (PzDocument *self);

/* Whether there is nothing in it to lose, not even a step to redo. */
gboolean pz_document_is_blank (PzDocument *self);

/* Adds the present pack to an unshared @input, as a source with the file and etag of the origin. */
void pz_document_add_to_input (PzDocument *self, PzInput *input);

/* Calls @callback with @object on "changed" from @part, such as a document, while both live. */
#define pz_editor_follow(part, callback, object) \
  g_signal_connect_object ((part), "changed", G_CALLBACK (callback), (object), G_CONNECT_SWAPPED)
