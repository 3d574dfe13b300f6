/* Which of a level's numbers are its width and height. */
#pragma once

#include "formats/game/infer/sample.h"

/* The paths may be NULL, and last as long as the tree. */
typedef struct
{
  const char *width;
  const char *height;
  gboolean transposed;
  double prior;
} PzSizeGuess;

/* A new array of PzSizeGuess for the levels of @sample under @mapping, which states no size. */
GArray *pz_sizes_guess (const GArray *sample, const PzMapping *mapping);

/* Whether @name is one that a size could have. */
gboolean pz_name_tells_size (const char *name);
