#pragma once

#include <gtk/gtk.h>

#include "editor/editor.h"

/* A new model of @list, which lists boards of @document, for a list or a grid. Its selection is the
 * document's. */
GtkSelectionModel *pz_selection_model_new (PzDocument *document, PzBoardList *list);
