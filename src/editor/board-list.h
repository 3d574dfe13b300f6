/* A GListModel of boards. An item stands for a place, and shows whichever board is there now. So an
 * edit keeps every row with its focus, and a list of any length costs only the rows in view.
 *
 * Signal "rearranged": the items stand for other places of the pack. */
#pragma once

#include "editor/document.h"

#define PZ_TYPE_BOARD_ITEM (pz_board_item_get_type ())
G_DECLARE_FINAL_TYPE (PzBoardItem, pz_board_item, PZ, BOARD_ITEM, GObject)

/* Borrowed, until the list changes. */
const PzBoard *pz_board_item_get_board (PzBoardItem *self);
guint pz_board_item_get_place (PzBoardItem *self);

#define PZ_TYPE_BOARD_LIST (pz_board_list_get_type ())
G_DECLARE_FINAL_TYPE (PzBoardList, pz_board_list, PZ, BOARD_LIST, GObject)

PzBoardList *pz_board_list_new (void);

/* One that always lists the pack of @document. */
PzBoardList *pz_board_list_new_for_document (PzDocument *document);

/* Lists the boards of @pack, or none if it is NULL. Items come and go only at the end. */
void pz_board_list_set_pack (PzBoardList *self, const PzPack *pack);

/* The same for only some of them: @places, which it references, is an array of guint. */
void pz_board_list_set_places (PzBoardList *self, const PzPack *pack, GArray *places);

/* From a position in the list to a place in the pack, and back; G_MAXUINT if it is not listed. */
guint pz_board_list_get_place (PzBoardList *self, guint position);
guint pz_board_list_find (PzBoardList *self, guint place);
