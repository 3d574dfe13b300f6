/* The rows of a grid in a pack file: each a string, or an array of cells. */
#pragma once

#include "core/codec.h"

/* The kind of a board that names none, told by its @rows. */
const PzKind *pz_json_infer_kind (PzJson rows);

/* A new grid from the array @rows, or NULL and a fault. */
PzGrid *pz_json_read_grid (const PzKind *kind, PzJson rows, PzJsonFault *fault);

/* The same for a solution, which must have the size of @puzzle's grid. */
PzGrid *pz_json_read_solution (const PzPuzzle *puzzle, PzJson rows, PzJsonFault *fault);
