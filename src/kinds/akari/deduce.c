#include "kinds/akari/deduce.h"

#include <math.h>

#include "kinds/akari/deduce/explainer.h"
#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/deduce/simulation.h"
#include "kinds/akari/report.h"

/* After so many marks, written in trials, only the easy techniques are looked for. */
#define MOST_WORK 40000000

/* The labour, and the shortfall, that put a score half-way between its grade and the next. */
#define HALFWAY_LABOUR 100
#define HALFWAY_SHORTFALL 2

#define CELLS_LIKE_A_BULB 10
#define FORCED_STEPS_LIKE_A_BULB 10

/* Scores have three decimals. */
#define SCORE_STEPS 1000

static const guint labour_of_round[] = {
  [PZ_AKARI_BY_CLUE] = 1,         [PZ_AKARI_BY_ONLY_SOURCE] = 2, [PZ_AKARI_BY_DIAGONAL] = 5,
  [PZ_AKARI_BY_SHARED_CLUES] = 8, [PZ_AKARI_BY_WHAT_IF] = 15,    [PZ_AKARI_BY_GUESS] = 50,
};

/* What the rounds have asked of the solver. */
typedef struct
{
  PzAkariTechnique hardest;
  guint what_ifs;
  guint labour;
} Tally;

/* The bulb of @solution that has the fewest alternatives for lighting its own cell. */
static PzCell
choose_guess (const PzAkariExplainer *explainer, const PzGrid *solution)
{
  const PzPencilMarks *pencil = explainer->pencil;
  PzCell best = PZ_CELL_NONE;

  for (PzCell cell = 0; cell < pz_grid_area (solution); cell++)
    if (pz_pencil_marks_is_open (pencil, cell)
        && solution->cells[explainer->original[cell]] == PZ_AKARI_BULB
        && (best == PZ_CELL_NONE
            || pz_pencil_marks_count_sources (pencil, cell)
                   < pz_pencil_marks_count_sources (pencil, best)))
      best = cell;
  return best;
}

/* Without @only_solution the rounds end where no technique helps. */
static Tally
tell_rounds (PzAkariExplainer *explainer, const PzGrid *only_solution, const PzBudget *budget)
{
  PzPencilMarks *pencil = explainer->pencil;
  g_autoptr (GArray) found = pz_deductions_new ();
  Tally tally = { 0 };

  while (pz_pencil_marks_count_open (pencil) > 0 && !pz_budget_is_cancelled (budget))
    {
      const gboolean spent = pencil->work > (guint64) MOST_WORK * budget->effort;
      const PzAkariTechnique used = pz_akari_find_round (
          pencil, PZ_AKARI_BY_CLUE, spent ? PZ_AKARI_BY_ONLY_SOURCE : PZ_AKARI_BY_WHAT_IF, found);

      if (used != PZ_AKARI_BY_GUESS)
        tally.labour += pz_akari_explainer_tell_round (explainer, used, found);
      else if (only_solution != NULL)
        pz_akari_explainer_tell_guess (explainer, choose_guess (explainer, only_solution), spent);
      else
        break;

      tally.hardest = MAX (tally.hardest, used);
      tally.what_ifs += used == PZ_AKARI_BY_WHAT_IF;
      tally.labour += labour_of_round[used];
    }
  return tally;
}

static void
set_grade (PzPath *path, PzGrade grade, double labour, double halfway)
{
  const double fraction = floor (SCORE_STEPS * labour / (labour + halfway));

  path->grade = grade;
  path->score = (grade * SCORE_STEPS + fraction) / SCORE_STEPS;
}

static double
measure_reading (const PzGrid *grid)
{
  return (double) pz_grid_count (grid, PZ_AKARI_WHITE) / CELLS_LIKE_A_BULB;
}

/* The work on a par board is that of reading it and placing its bulbs. It grows with the @shortfall
 * of finding the fewest: slowly at first, so that medium boards follow on from easy ones. */
static void
set_par_challenge (PzPath *path, const PzGrid *grid, guint par, double shortfall)
{
  const double placing =
      par + measure_reading (grid) + pz_path_measure_work (path) / FORCED_STEPS_LIKE_A_BULB;
  const double growth = 1 + shortfall / 2;

  pz_path_set_challenge (path, placing * growth * growth * growth);
}

/* Where par is not proven, the best solution that is known stands in for it. */
static void
grade_by_play (PzPath *path, const PzGrid *grid, const PzAkariPlay *play, guint known)
{
  const guint par = pz_akari_play_best (play, known);
  const double shortfall = pz_akari_par_shortfall (play, par);

  set_grade (path, pz_akari_play_grade (play, par), shortfall, HALFWAY_SHORTFALL);
  set_par_challenge (path, grid, par, shortfall);
}

static void
list_open_cells (const PzAkariExplainer *explainer, PzTurn turn)
{
  for (PzCell cell = 0; cell < pz_grid_area (explainer->grid); cell++)
    if (pz_pencil_marks_is_open (explainer->pencil,
                                 pz_grid_turn_cell (explainer->grid, cell, turn)))
      g_array_append_val (explainer->path->open, cell);
}

/* Chains, guesses and the budget depend on the order of scanning, so every symmetric image of a
 * board is solved under the same turn. */
static PzPath *
find_path (const PzPuzzle *puzzle, const PzReport *report, gboolean worded, const PzBudget *budget)
{
  const PzTurn turn = pz_puzzle_canonical_turn (puzzle);
  g_autoptr (PzAkariExplainer) explainer = pz_akari_explainer_new (puzzle->grid, turn);
  PzPath *path = pz_path_ref (explainer->path);
  g_autoptr (PzAkariPlay) play = NULL;
  Tally tally;

  if (report->solution == NULL)
    return path;

  explainer->worded = worded;
  tally = tell_rounds (explainer, report->solutions == PZ_SOLUTIONS_ONE ? report->solution : NULL,
                       budget);
  list_open_cells (explainer, turn);
  pz_path_set_challenge (path, pz_path_measure_work (path) + measure_reading (puzzle->grid));
  if (path->open->len == 0)
    {
      set_grade (path, pz_akari_grade_of (tally.hardest, tally.what_ifs), tally.labour,
                 HALFWAY_LABOUR);
      return path;
    }

  play = pz_akari_play_sensibly (puzzle, budget->cancellable);
  grade_by_play (path, puzzle->grid, play, pz_akari_report (report)->par_upper);
  if (worded)
    path->chart =
        pz_akari_chart_new (puzzle, report, pz_akari_report (report)->par_upper,
                            pz_akari_has_proven_par (report), g_steal_pointer (&play), budget);
  return path;
}

PzPath *
pz_akari_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  return find_path (puzzle, report, TRUE, budget);
}

PzPath *
pz_akari_outline (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  return find_path (puzzle, report, FALSE, budget);
}
