/* Lets boards be dropped between the rows of a list: a line shows where, and the list scrolls while
 * they are held near its top or bottom. A drop activates "win.move-to". */
#pragma once

#include <gtk/gtk.h>

/* It takes drags whose value is the object @source. @items is the set of the GtkListItem that are
 * bound, and must live as long as @list. */
void pz_drop_line_add (GtkListView *list, GHashTable *items, gpointer source);
