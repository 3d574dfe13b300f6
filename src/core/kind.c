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

const PzTechnique *
pz_kind_find_technique (const PzKind *kind, const char *name)
{
  for (const PzTechnique *technique = kind->techniques; technique->name != NULL; technique++)
    if (g_ascii_strcasecmp (technique->name, name) == 0)
      return technique;
  return NULL;
}
