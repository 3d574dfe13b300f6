#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/akari/repair/context.h"

static char *
describe_change (const PzGrid *before, const PzGrid *after, PzCell cell)
{
  g_autofree char *place = pz_text_place (before, cell);
  const PzToken was = before->cells[cell];
  const PzToken now = after->cells[cell];

  /* Translators: in Akari's fixes, %s is a place, such as "row 3, column 4", and each %u is the
   * number on a wall. */
  if (now == PZ_AKARI_WHITE)
    return g_strdup_printf (_ ("Remove the wall at %s"), place);
  if (now == PZ_AKARI_WALL && was == PZ_AKARI_WHITE)
    return g_strdup_printf (_ ("Add a wall at %s"), place);
  if (now == PZ_AKARI_WALL)
    return g_strdup_printf (_ ("Take the %u off the wall at %s"), pz_akari_clue_value (was), place);
  if (was == PZ_AKARI_WHITE)
    return g_strdup_printf (_ ("Add a wall with a %u at %s"), pz_akari_clue_value (now), place);
  if (was == PZ_AKARI_WALL)
    return g_strdup_printf (_ ("Put a %u on the wall at %s"), pz_akari_clue_value (now), place);
  return g_strdup_printf (_ ("Change the %u to a %u at %s"), pz_akari_clue_value (was),
                          pz_akari_clue_value (now), place);
}

char *
pz_akari_describe_changes (const PzGrid *before, const PzGrid *after)
{
  g_autoptr (GArray) cells = pz_grid_differences (before, after);
  g_autofree char *place = pz_text_place (before, g_array_index (cells, PzCell, 0));
  gboolean redrawn = FALSE;

  if (cells->len == 1)
    return describe_change (before, after, g_array_index (cells, PzCell, 0));

  for (guint i = 0; i < cells->len; i++)
    redrawn |= before->cells[g_array_index (cells, PzCell, i)] == PZ_AKARI_WHITE;
  if (redrawn)
    return g_strdup_printf (ngettext ("Add walls or change clues in %u cell, starting at %s",
                                      "Add walls or change clues in %u cells, starting at %s",
                                      cells->len),
                            cells->len, place);
  return g_strdup_printf (ngettext ("Change the clue on %u wall, starting at %s",
                                    "Change the clues on %u walls, starting at %s", cells->len),
                          cells->len, place);
}
