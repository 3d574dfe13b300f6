#include "kinds/mathmaster/decoys.h"

#include <glib/gi18n.h>

#include "kinds/mathmaster/tiles.h"

GArray *
pz_math_decoys_in (const PzPuzzle *puzzle, const PzGrid *intended, const PzGrid *answer)
{
  g_autoptr (GArray) used = pz_math_tiles_used (puzzle, answer);
  g_autoptr (GArray) meant = pz_math_tiles_used (puzzle, intended);
  g_autoptr (GArray) extra = pz_math_tiles_without (used, meant);

  return pz_math_tiles_distinct (extra);
}

PzMathQuestion
pz_math_decoy_question (const PzPuzzle *puzzle, const PzGrid *intended, PzToken face)
{
  const guint meant = pz_grid_count (intended, face) - pz_grid_count (puzzle->grid, face);

  return (PzMathQuestion){ .intended = intended, .face = face, .copies = meant + 1 };
}

PzMathOutcome
pz_math_try_decoy (const PzPuzzle *puzzle, const PzMathShape *shape, const PzGrid *intended,
                   PzToken face, PzMathAllowance *allowance, PzGrid **opened)
{
  const PzMathQuestion question = pz_math_decoy_question (puzzle, intended, face);
  g_autoptr (PzPuzzle) trial = pz_puzzle_copy (puzzle);

  g_array_append_val (pz_math_writable (trial)->tray, face);
  return pz_math_find (trial, shape, &question, allowance, opened);
}

PzOverlay *
pz_math_show_opened (const PzPuzzle *puzzle, const PzGrid *intended, const PzGrid *answer)
{
  GArray *decoys = pz_math_decoys_in (puzzle, intended, answer);
  g_autoptr (GArray) cells = pz_grid_differences (intended, answer);
  g_autofree char *names = pz_math_tiles_text (decoys);
  g_autofree char *caption = g_strdup_printf (
      /* Translators: %s is a tile, or a list of tiles. */
      ngettext ("The answer that decoy %s opens", "The answer that decoys %s open", decoys->len),
      names);
  PzOverlay *overlay = pz_overlay_new (caption, PZ_TONE_ERROR, answer, cells);

  overlay->tiles = decoys;
  return overlay;
}
