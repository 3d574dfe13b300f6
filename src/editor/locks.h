/* The cells of the selected board that are locked against Fix and a fresh start. */
#pragma once

#include "core/edit.h"
#include "editor/document.h"

/* Locks the cells of @region or, where all are locked, unlocks them. */
void pz_locks_toggle (PzDocument *document, PzRegion region);

/* An edit that moves cells about, whatever they hold. It returns a new reference. */
typedef PzPuzzle *(*PzReshapeFunc) (const PzPuzzle *puzzle, gconstpointer data);

/* Makes that edit, as one step, and takes the locks along. */
void pz_locks_reshape (PzDocument *document, PzReshapeFunc reshape, gconstpointer data);

/* The same for pz_edit_trim(). */
void pz_locks_trim (PzDocument *document);
