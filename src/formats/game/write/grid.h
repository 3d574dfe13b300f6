/* Writes a grid, or its solution, into a level. */
#pragma once

#include "formats/game/levels.h"
#include "formats/game/write/edits.h"

typedef struct PzGridWriter PzGridWriter;

/* For the grid or the solution of the mapping of @levels. It borrows all three. */
PzGridWriter *pz_grid_writer_new (const PzLevels *levels, const PzGridMapping *grid,
                                  PzLegend *legend);
void pz_grid_writer_free (PzGridWriter *writer);

/* Makes @level show @grid with the answers of @solution, which may be NULL. */
gboolean pz_grid_writer_write (PzGridWriter *writer, const PzNode *level, const PzGrid *grid,
                               const PzGrid *solution, PzEdits *edits, GError **error);
