/* Commands on the chosen boards of a document. Each edit is one undoable step. */
#pragma once

#include "editor/document.h"

/* A new pack of them, under the same title. */
PzPack *pz_selection_pick (PzDocument *document);

/* Puts an array of PzBoard after them, and chooses those. See pz_arrange_insert() for the rest. */
gboolean pz_selection_insert (PzDocument *document, const GPtrArray *boards, gboolean rename,
                              GError **error);

/* These need a pack with boards. */
void pz_selection_delete (PzDocument *document);
void pz_selection_move_before (PzDocument *document, guint place);
void pz_selection_move_up (PzDocument *document);
void pz_selection_move_down (PzDocument *document);
