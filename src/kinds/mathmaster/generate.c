#include "kinds/mathmaster/generate.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/error.h"
#include "core/spelling.h"
#include "kinds/mathmaster/generate/attempts.h"
#include "kinds/mathmaster/generate/imitate.h"
#include "kinds/mathmaster/generate/version-2.h"

/* The check can only fail the command. If it could choose another board, effort would count. */
static gboolean
confirm (const PzPuzzle *puzzle, const PzBudget *budget, GError **error)
{
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (PzReport) report = pz_check_puzzle (puzzle, &silent, error);

  if (report == NULL)
    return FALSE;
  if (pz_report_verdict (report) == PZ_VERDICT_UNDECIDED)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
                         _ ("The check of the new board ran out of budget; try a higher effort"));
  else if (pz_report_verdict (report) == PZ_VERDICT_REJECTED)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INTERNAL,
                         _ ("Internal error: the check rejects the new board"));
  return pz_report_verdict (report) == PZ_VERDICT_APPROVED;
}

static PzPuzzle *
generate (const char *spelled, guint version, guint32 seed, const PzBudget *budget,
          gboolean *fallback, GError **error)
{
  g_autoptr (PzPuzzle) puzzle = NULL;
  PzMathSettings settings;
  PzRng rng;

  if (!pz_math_settings_parse (spelled, &settings, error))
    return NULL;

  *fallback = FALSE;
  rng = pz_spelling_seed_rng (spelled, seed);
  if (version == 1)
    {
      const PzMathPlan plan = pz_math_plan (&settings);

      puzzle = pz_math_attempt_plan (&plan, &rng, budget, fallback);
    }
  else
    puzzle = pz_math_generate_version_2 (&settings, &rng, budget, error);
  return puzzle != NULL && confirm (puzzle, budget, error) ? g_steal_pointer (&puzzle) : NULL;
}

static void
set_role (const char *spelled, PzBoard *board)
{
  PzMathSettings settings;

  if (!pz_math_settings_parse (spelled, &settings, NULL))
    return;
  if (settings.lesson != NULL)
    {
      board->role = PZ_ROLE_TUTORIAL;
      board->teaches = g_strdup (settings.lesson->name);
    }
  else if (settings.results != PZ_MATH_RESULTS_ANY)
    board->role = PZ_ROLE_BOSS;
}

const PzGenerator pz_math_generator = {
  .letter = PZ_MATH_GENERATOR_LETTER,
  .options = pz_math_generator_options,
  .spell_options = pz_math_spell_options,
  .list_options = pz_math_list_options,
  .imitate = pz_math_imitate,
  .respell = pz_math_respell_settings,
  .generate = generate,
  .set_role = set_role,
};
