/* Tells a title or a size line from the rows that it touches. */
#pragma once

#include "formats/text/block.h"

/* A title, its underline and a size. */
#define PZ_HEADING_MOST_LINES 3

/* Takes them off the top of the rows of @block, which may leave none. */
void pz_heading_take_off (PzBlock *block, PzImport *import);
