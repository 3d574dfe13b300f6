#include "kinds/akari/generate/version-2.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "kinds/akari/generate/par-search.h"
#include "kinds/akari/generate/unique-search.h"

/* In pencil marks. */
#define LEAST_WORK 10000000
#define WORK_PER_CELL 25000

/* Below so many cells, or so many percent of walls, that is the likely cause of a failure. */
#define SMALL_AREA 50
#define FEW_WALLS 16

static const char *
what_to_loosen (const PzAkariSettings *settings)
{
  if (settings->clues != PZ_ALL_CLUES)
    return _ ("Allow more clue digits, or choose more walls or another difficulty.");
  if (settings->walls < FEW_WALLS)
    return _ ("Choose more walls.");
  if (settings->width * settings->height < SMALL_AREA)
    return _ ("Choose a larger size, less symmetry or another difficulty.");
  if (settings->lesson != NULL)
    return _ ("Choose a smaller size or more walls, or teach another technique.");
  return _ ("Choose fewer walls, less symmetry or another difficulty.");
}

PzPuzzle *
pz_akari_generate_version_2 (const PzAkariSettings *settings, PzRng rng, const PzBudget *budget,
                             GError **error)
{
  const gboolean unique = settings->goal == PZ_AKARI_GOAL_UNIQUE;
  g_auto (PzAkariSearch) search = {
    .settings = settings,
    .budget = budget,
    .rng = rng,
    .hardest = unique ? pz_akari_hardest_allowed (settings) : PZ_AKARI_BY_ONLY_SOURCE,
    .most_work = LEAST_WORK + (guint64) WORK_PER_CELL * settings->width * settings->height,
  };
  g_autoptr (PzGrid) grid = NULL;
  gboolean unproven = FALSE;
  PzPuzzle *puzzle = NULL;

  while (grid == NULL && !unproven && pz_akari_search_goes_on (&search))
    grid =
        unique ? pz_akari_search_unique (&search) : pz_akari_search_par_board (&search, &unproven);
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;

  if (unproven)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
                         _ ("The budget ended before the board’s par was proven. A higher effort "
                            "makes the same board."));
  else if (grid == NULL)
    /* Translators: %s is a sentence of advice. */
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("No board with these settings was found. %s"), what_to_loosen (settings));
  else
    {
      puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      pz_akari_writable (puzzle)->goal = settings->goal;
    }
  return puzzle;
}
