/* Finds grids that are a few cells apart under any symmetry, without comparing every pair. */
#pragma once

#include "core/puzzle.h"

typedef struct PzNearIndex PzNearIndex;

typedef struct
{
  guint number;   /* as it was added; 0 where nothing is near */
  guint distance; /* in cells */
} PzNearMatch;

PzNearIndex *pz_near_index_new (void);
void pz_near_index_free (PzNearIndex *index);

/* Returns an earlier grid that is near that of @puzzle, and then adds it under @number, above 0. */
PzNearMatch pz_near_index_add (PzNearIndex *index, const PzPuzzle *puzzle, guint number);
