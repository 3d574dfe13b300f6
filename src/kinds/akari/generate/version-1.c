#include "kinds/akari/generate/version-1.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "kinds/akari/generate/shallow.h"
#include "kinds/akari/generate/version-1/clues.h"
#include "kinds/akari/generate/walls.h"

#define MOST_TRIES 50000
#define MOST_WORK 400000000

/* With more cells, a board planted as an easy one gets up to hard by losing clues, and sooner. */
#define LARGE_AREA 400

/* Up to this much work, a board that Light Up cannot solve is passed over for a later one. */
#define CHOOSY_WORK 100000000

static PzAkariClueTarget
target_for (const PzAkariSettings *settings)
{
  const gboolean unique = settings->goal == PZ_AKARI_GOAL_UNIQUE;
  PzAkariClueTarget target = { settings->goal, settings->difficulty, settings->difficulty,
                               PZ_GRADE_EASY };

  if (settings->difficulty == PZ_GRADE_NONE)
    {
      target.easiest = PZ_GRADE_MEDIUM;
      target.hardest = unique ? PZ_GRADE_MEDIUM : PZ_GRADE_EXPERT;
    }
  if (unique
      && (settings->width * settings->height <= LARGE_AREA || target.hardest == PZ_GRADE_EXPERT))
    target.planted = target.hardest;
  return target;
}

/* Each setting gets its own random numbers, so that one seed does not give one set of walls to the
 * easy, the medium and the hard board of a pack. */
static PzRng
rng_for (const PzAkariSettings *settings, guint32 seed)
{
  const guint64 choices = settings->goal * (PZ_GRADE_EXPERT + 1) + settings->difficulty;

  return pz_rng_seeded (choices << 32 | seed);
}

/* Light Up has no par, and too few large boards are shallow to wait for one. */
static gboolean
is_worth_another_try (const PzPuzzle *puzzle)
{
  return pz_akari (puzzle)->goal == PZ_AKARI_GOAL_UNIQUE
         && pz_grid_area (puzzle->grid) <= LARGE_AREA && !pz_akari_is_shallow (puzzle->grid);
}

PzPuzzle *
pz_akari_generate_version_1 (const PzAkariSettings *settings, guint32 seed, const PzBudget *budget,
                             GError **error)
{
  const PzAkariClueTarget target = target_for (settings);
  PzAkariClueContext context = { .rng = rng_for (settings, seed), .budget = budget };
  g_autoptr (PzPuzzle) reserve = NULL;
  guint tries;

  for (tries = 0; tries < MOST_TRIES && context.work < (reserve != NULL ? CHOOSY_WORK : MOST_WORK);
       tries++)
    {
      g_autoptr (PzGrid) walls = pz_akari_lay_walls (settings, NULL, &context.rng);
      g_autoptr (PzPuzzle) puzzle = NULL;

      context.work += (guint64) settings->width * settings->height * settings->walls;
      if (walls != NULL && !pz_akari_set_clues (&context, walls, &target, &puzzle, error))
        return NULL;
      /* A board without a single clue looks unfinished. */
      if (puzzle == NULL || pz_grid_equal (puzzle->grid, walls))
        continue;
      if (!is_worth_another_try (puzzle))
        return g_steal_pointer (&puzzle);
      if (reserve == NULL)
        reserve = g_steal_pointer (&puzzle);
    }
  if (reserve != NULL)
    return g_steal_pointer (&reserve);

  g_set_error (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
               ngettext ("No board with these settings was found in %u try. Choose another size, "
                         "difficulty, symmetry or share of walls.",
                         "No board with these settings was found in %u tries. Choose another size, "
                         "difficulty, symmetry or share of walls.",
                         tries),
               tries);
  return NULL;
}
