/* For tests of the editor's state. */
#pragma once

#include "editor/document.h"
#include "support/puzzles.h"

/* Runs the main loop until @condition holds. The test runner ends a wait that never does. */
#define run_until(condition) \
  while (!(condition))       \
  g_main_context_iteration (NULL, TRUE)

/* A new pack of Akari boards, parted by spaces in @grids, with the ids "a", "b" and so on. */
PzPack *akari_pack_from_text (const char *grids);

/* A new, unmodified document of such a pack. */
PzDocument *document_from_text (const char *grids);

/* Replaces the selected puzzle with the Akari board in @rows. */
void draw_akari (PzDocument *document, const char *rows, const char *gesture);
