#include "kinds/mathmaster/finish.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/error.h"
#include "core/rng.h"
#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/finish/drawing.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/workbench.h"

#define BLANKS_PER_DECOY 4
#define FEWEST_DECOYS 2
#define MOST_DECOYS 6

/* Each decoy is drawn from so many of the workbench's first suggestions. */
#define SHORT_LIST 6

/* Other numbers may allow a grade that the first do not. */
#define FILLINGS 24

/* Adds the suggestion that leaves @puzzle nearest to the grade and the lesson, unless all would
 * take it further away. */
static gboolean
add_decoy (PzPuzzle *puzzle, const PzReport *report, const PzConstraints *constraints, PzRng *rng,
           const PzBudget *budget)
{
  g_autoptr (GPtrArray) safe = pz_math_suggest_decoys (puzzle, report, SHORT_LIST, budget);
  guint limit = pz_math_measure_distance (puzzle, constraints, budget) + 1;
  const PzMathDecoy *chosen = NULL;

  pz_rng_shuffle (rng, safe->pdata, safe->len, sizeof (gpointer));
  for (guint i = 0; i < safe->len && limit > 0; i++)
    {
      const PzMathDecoy *decoy = g_ptr_array_index (safe, i);
      g_autoptr (PzPuzzle) trial = pz_math_add_decoy (puzzle, decoy->face);
      const guint distance = pz_math_measure_distance (trial, constraints, budget);

      if (distance < limit)
        {
          chosen = decoy;
          limit = distance;
        }
    }
  if (chosen != NULL)
    g_array_append_val (pz_math (puzzle)->tray, chosen->face);
  return chosen != NULL;
}

/* An unshared copy of @puzzle, which a fresh start leaves without its decoys. */
static PzPuzzle *
keep_what_stays (const PzPuzzle *puzzle, const PzConstraints *constraints, const PzBudget *budget)
{
  g_autoptr (PzReport) report = constraints->fresh ? pz_check_puzzle (puzzle, budget, NULL) : NULL;
  const PzGrid *intended = report != NULL ? pz_math_intended_answer (puzzle, report) : NULL;
  g_autoptr (GArray) tiles = intended != NULL ? pz_math_tiles_used (puzzle, intended) : NULL;

  return tiles != NULL ? pz_math_with_tiles (puzzle, tiles) : pz_puzzle_copy (puzzle);
}

PzPuzzle *
pz_math_finish_decoys (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
                       const PzBudget *budget, GError **error)
{
  const guint blanks = pz_grid_count (puzzle->grid, PZ_MATH_BLANK);
  const guint wanted = CLAMP (blanks / BLANKS_PER_DECOY, FEWEST_DECOYS, MOST_DECOYS);
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (PzPuzzle) finished = NULL;
  g_autoptr (PzReport) report = NULL;
  PzRng rng = pz_rng_seeded (seed);
  guint added = 0;

  if (pz_math (puzzle)->tray == NULL)
    return pz_math_refuse (error, _ ("A Math Crossword has no tray, so it cannot have decoys."));
  if (blanks == 0)
    return pz_math_refuse (error, _ ("Hide some cells first: a decoy needs a blank to tempt in."));

  finished = keep_what_stays (puzzle, constraints, &silent);
  report = pz_check_puzzle (finished, &silent, error);
  if (report == NULL)
    return NULL;
  if (report->solutions != PZ_SOLUTIONS_ONE)
    return pz_math_refuse (error,
                           _ ("Decoys can be added once the board is proven to have exactly one "
                              "answer."));

  while (added < wanted && add_decoy (finished, report, constraints, &rng, &silent))
    added++;
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  pz_math_sort_faces (pz_math (finished)->tray);
  if (added > 0)
    return g_steal_pointer (&finished);
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
                       _ ("No further tempting decoy could be proven safe."));
  return NULL;
}

/* @puzzle has an answer stored, or none that is the only one. */
static PzPuzzle *
fill_and_hide (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
               const PzBudget *budget, GError **error)
{
  const gboolean is_full = pz_grid_count (pz_edit_answer (puzzle), PZ_MATH_BLANK) == 0;
  g_autoptr (GError) failure = NULL;

  for (guint i = 0; i < (is_full ? 1 : FILLINGS); i++)
    {
      g_autoptr (PzPuzzle) filled =
          is_full ? pz_puzzle_ref (puzzle)
                  : pz_math_finish_numbers (puzzle, constraints, seed + i, budget, error);
      PzPuzzle *hidden;

      if (filled == NULL)
        return NULL;
      g_clear_error (&failure);
      hidden = pz_math_finish_blanks (filled, constraints, seed, budget, &failure);
      if (hidden != NULL)
        return hidden;
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

/* A new reference to @puzzle, or a small change of it after which an idle boss rule matters. */
static PzPuzzle *
make_rule_matter (const PzPuzzle *puzzle, const PzConstraints *constraints, const PzBudget *budget)
{
  g_autoptr (PzReport) report = pz_check_puzzle (puzzle, budget, NULL);
  g_autoptr (GPtrArray) fixes = pz_fixes_new ();

  if (report != NULL && pz_report_find (report, &pz_math_rule_unused) != NULL)
    pz_math_mend_unused_rule (&(const PzRepair){ puzzle, report, constraints, budget, fixes });
  for (guint i = 0; i < fixes->len; i++)
    {
      const PzFix *fix = g_ptr_array_index (fixes, i);

      if (pz_math_measure_distance (fix->puzzle, constraints, budget) == 0)
        return pz_puzzle_ref (fix->puzzle);
    }
  return pz_puzzle_ref (puzzle);
}

PzPuzzle *
pz_math_finish (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
                const PzBudget *budget, GError **error)
{
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (PzReport) report = pz_check_puzzle (puzzle, &silent, error);
  g_autoptr (PzPuzzle) stored = NULL;
  g_autoptr (PzPuzzle) hidden = NULL;
  g_autoptr (PzPuzzle) with_decoys = NULL;

  if (report == NULL)
    return NULL;
  if (pz_report_verdict (report) == PZ_VERDICT_APPROVED
      && pz_math_measure_distance (puzzle, constraints, budget) == 0)
    return pz_puzzle_ref (puzzle);

  stored = pz_math_intend (puzzle, report->solutions == PZ_SOLUTIONS_ONE ? report->solution
                                                                         : puzzle->solution);
  hidden = fill_and_hide (stored, constraints, seed, budget, error);
  if (hidden == NULL)
    return NULL;
  with_decoys = pz_math_finish_decoys (hidden, constraints, seed, budget, NULL);
  return make_rule_matter (with_decoys != NULL ? with_decoys : hidden, constraints, &silent);
}
