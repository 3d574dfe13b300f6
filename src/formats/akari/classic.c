#include "formats/akari/classic.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/text.h"
#include "formats/text/line.h"
#include "kinds/akari/puzzle.h"

void
pz_classic_add (PzImport *import, const PzGrid *grid)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);

  pz_akari_writable (puzzle)->goal = PZ_AKARI_GOAL_UNIQUE;
  pz_import_add (import, puzzle, NULL);
}

void
pz_classic_warn_of_variant (PzImport *import)
{
  pz_import_warn (import, _ ("The board is marked as a variant, whose extra rules are not "
                             "checked."));
}

gboolean
pz_classic_names_akari (const char *text, gsize length)
{
  static const char *const names[] = { "akari", "lightup", "bijutsukan" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (pz_skip_word (text, names[i]) == text + length)
      return TRUE;
  return FALSE;
}

void
pz_classic_set_other_puzzle_error (GError **error, const char *text, gsize length)
{
  g_autofree char *name = pz_excerpt (text, length);

  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               /* Translators: %s is the name of a puzzle, such as "nurikabe". */
               _ ("This is a “%s” puzzle, not Akari (Light Up)"), name);
}
