#include "core/kind.h"

void
pz_kind_append_row (const PzKind *kind, const PzGrid *grid, guint row, GString *text)
{
  for (guint column = 0; column < grid->width; column++)
    {
      if (kind->spaced && column > 0)
        g_string_append_c (text, ' ');
      kind->append_token (text, grid->cells[pz_grid_cell (grid, row, column)]);
    }
}
