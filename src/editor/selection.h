/* Commands on the chosen boards of a document. Each edit is one undoable step. */
#pragma once

#include "editor/document.h"

/* A new pack of them, under the same title, without the playtest results. */
PzPack *pz_selection_pick (PzDocument *document);

/* Puts an array of PzBoard after them, and chooses those. See pz_arrange_insert() for the rest. */
gboolean pz_selection_insert (PzDocument *document, const GPtrArray *boards, gboolean rename,
                              GError **error);

/* These need a pack with boards. */
void pz_selection_choose_all (PzDocument *document);
void pz_selection_delete (PzDocument *document);
void pz_selection_move_before (PzDocument *document, guint place);
void pz_selection_move_up (PzDocument *document);
void pz_selection_move_down (PzDocument *document);

/* Returns a new board in place of @board, which is the chosen one at @index; or NULL to keep it. */
typedef PzBoard *(*PzBoardEditFunc) (const PzBoard *board, guint index, gconstpointer data);

/* Edits each of them. See pz_document_set_pack() for @gesture. */
void pz_selection_edit (PzDocument *document, PzBoardEditFunc edit, gconstpointer data,
                        const char *gesture);

/* Replaces each board of the pack, chosen or not, that @replacements maps to another. Returns
 * whether the pack changed. */
gboolean pz_selection_replace (PzDocument *document, GHashTable *replacements);
