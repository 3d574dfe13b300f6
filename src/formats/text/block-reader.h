/* How the lines of one board become a puzzle. */
#pragma once

#include "formats/text/block.h"

/* Adds the board, which has a row at least, to @import, or says what is wrong with it. */
void pz_block_read (const PzBlock *block, PzImport *import);
