/* The pointer in a list of the document's boards: a right click opens their menu, and a drag moves
 * them. A line shows where they will drop, and the list scrolls while they are held near its top or
 * bottom. A drop activates "win.move-to". */
#pragma once

#include <gtk/gtk.h>

/* @items is the set of the bound GtkListItem that hold the rows' thumbnails, and must live as long
 * as @list. It gives @menu its items. Returns the drag source, borrowed. */
GtkEventController *pz_list_gestures_add (GtkListView *list, GHashTable *items,
                                          GtkPopoverMenu *menu);

/* Borrowed: the commands on the chosen boards, for every list of them. */
GMenuModel *pz_board_menu (void);
