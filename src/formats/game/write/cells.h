/* Spells one cell as the cells of the file are spelled. */
#pragma once

#include "formats/game/levels.h"

/* A cell of each code that one layer of a file has. */
typedef struct PzCellModels PzCellModels;

/* It borrows both, and looks at the file only when it must. */
PzCellModels *pz_cell_models_new (const PzLevels *levels, const PzLayer *layer);
void pz_cell_models_free (PzCellModels *models);

/* A new text for a cell with these @parts of a code, at a @row and @column from 0, or NULL if the
 * file shows none like it. It keeps what it can of the @old cell, which may be NULL. */
char *pz_cell_spell (PzCellModels *models, const PzNode *old, const char *const *parts, guint row,
                     guint column);
