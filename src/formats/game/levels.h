/* The levels of a tree under a mapping, and how to read one. */
#pragma once

#include "core/board.h"
#include "formats/game/code-grid.h"
#include "formats/game/legend.h"
#include "formats/game/level-fields.h"

/* It borrows @tree and @mapping. */
typedef struct
{
  PzTree *tree;
  const PzMapping *mapping;
  GPtrArray *nodes; /* of the levels, in the order of the text */
  PzLegend *legend;
  PzLegend *solution_legend;
  char *rules;
} PzLevels;

PzLevels pz_levels_open (PzTree *tree, const PzMapping *mapping);
void pz_levels_clear (PzLevels *levels);

/* A new array of the nodes alone. */
GPtrArray *pz_levels_select (PzTree *tree, const PzMapping *mapping);

/* A new puzzle with the default rules, or NULL and a fault in the text that @grid came from. */
PzPuzzle *pz_code_grid_decode (const PzCodeGrid *coded, const PzKind *kind, PzLegend *legend,
                               const char *text, PzJsonFault *fault);

/* Gives the unshared @puzzle the solution that @grid, which is of its size, shows. */
void pz_code_grid_decode_solution (const PzCodeGrid *coded, PzLegend *legend, PzPuzzle *puzzle);

/* A new board, or NULL and a fault. The game's other fields are its members. */
PzBoard *pz_levels_read (const PzLevels *levels, const PzNode *level, PzJsonFault *fault);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzLevels, pz_levels_clear)
