#include "kinds/mathmaster/repair/orders.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/tiles.h"

char *
pz_math_order_to_hide (const PzGrid *answer, PzCell cell)
{
  g_autofree char *face = pz_math_label (answer->cells[cell]);
  g_autofree char *place = pz_text_place (answer, cell);

  /* Translators: a number, then a place. */
  return g_strdup_printf (_ ("Hide the %s at %s"), face, place);
}

char *
pz_math_order_to_reveal (const PzGrid *answer, PzCell cell)
{
  g_autofree char *face = pz_math_label (answer->cells[cell]);
  g_autofree char *place = pz_text_place (answer, cell);

  /* Translators: a number or operator, then a place. */
  return g_strdup_printf (_ ("Reveal the %s at %s"), face, place);
}

char *
pz_math_order_to_add_decoys (const GArray *tiles)
{
  g_autofree char *names = pz_math_tiles_text (tiles);

  return g_strdup_printf (ngettext ("Add the decoy %s", "Add the decoys %s", tiles->len), names);
}

char *
pz_math_order_to_remove_decoys (const GArray *tiles)
{
  g_autofree char *names = pz_math_tiles_text (tiles);

  return g_strdup_printf (ngettext ("Remove the decoy %s", "Remove the decoys %s", tiles->len),
                          names);
}
