/* Something that the canvas shows over the design for as long as the View menu says so. */
#pragma once

#include "core/note.h"
#include "editor/editor.h"

typedef struct
{
  const char *key;    /* of its switch among the settings */
  const char *title;  /* marked for translation, as is the next */
  const char *legend; /* what its marks mean */
  const PzAnalysis *analysis;

  /* Appends the PzNote that @result makes of @puzzle. */
  void (*draw) (gconstpointer result, const PzPuzzle *puzzle, GArray *notes);

  /* A new line on @cell, or NULL. This function may be NULL. */
  char *(*describe) (gconstpointer result, PzCell cell);

  /* A new puzzle in which the offer in @slot of @cell is taken; NULL for a layer without offers. */
  PzPuzzle *(*apply) (const PzEditor *editor, PzCell cell, guint slot);
} PzLiveLayer;
