#include "kinds/akari/finish.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/error.h"
#include "core/text.h"
#include "kinds/akari/deduce.h"
#include "kinds/akari/finish/sketch.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"

/* For each target: so much, and so much for each cell. A board below this area has few solutions to
 * try and gets far less, and a target that is only preferred gets a share. */
#define ALLOWANCE 60000000
#define ALLOWANCE_PER_CELL 40000
#define SMALL_AREA 100
#define PREFERRED_SHARE 8

/* Past this area the harder techniques would take minutes. */
#define LARGE_AREA 1600

/* Checking and grading a par board takes about so many times as long as a round of a technique. */
#define GRADING_COST 2000

/* A board that needs @least, and no more than @most. */
typedef struct
{
  PzAkariSkill least;
  PzAkariSkill most;
} Target;

static const Target grade_targets[] = {
  [PZ_GRADE_NONE] = { PZ_AKARI_SKILL_CLUE, PZ_AKARI_SKILL_GUESS },
  [PZ_GRADE_EASY] = { PZ_AKARI_SKILL_CLUE, PZ_AKARI_SKILL_ONLY_SOURCE },
  [PZ_GRADE_MEDIUM] = { PZ_AKARI_SKILL_DIAGONAL, PZ_AKARI_SKILL_SHARED_CLUES },
  [PZ_GRADE_HARD] = { PZ_AKARI_SKILL_FEW_WHAT_IFS, PZ_AKARI_SKILL_FEW_WHAT_IFS },
  [PZ_GRADE_EXPERT] = { PZ_AKARI_SKILL_WHAT_IFS, PZ_AKARI_SKILL_GUESS },
};

/* In the order of the techniques. */
static const Target lesson_targets[] = {
  { PZ_AKARI_SKILL_CLUE, PZ_AKARI_SKILL_CLUE },
  { PZ_AKARI_SKILL_ONLY_SOURCE, PZ_AKARI_SKILL_ONLY_SOURCE },
  { PZ_AKARI_SKILL_DIAGONAL, PZ_AKARI_SKILL_DIAGONAL },
  { PZ_AKARI_SKILL_SHARED_CLUES, PZ_AKARI_SKILL_SHARED_CLUES },
  { PZ_AKARI_SKILL_FEW_WHAT_IFS, PZ_AKARI_SKILL_WHAT_IFS },
  { PZ_AKARI_SKILL_GUESS, PZ_AKARI_SKILL_GUESS },
};

static Target
choose_target (const PzConstraints *constraints)
{
  const Target grade = grade_targets[constraints->grade];
  const Target lesson = constraints->teaches != NULL
                            ? lesson_targets[constraints->teaches - pz_akari_techniques]
                            : grade;

  return (Target){ MAX (grade.least, lesson.least), MIN (grade.most, lesson.most) };
}

static void
allow (PzAkariSketch *sketch, guint share)
{
  const gint64 area = pz_grid_area (sketch->grid);
  const gint64 small = MIN (area, SMALL_AREA);

  sketch->allowance =
      (ALLOWANCE / SMALL_AREA * small * small / SMALL_AREA + ALLOWANCE_PER_CELL * area)
      * sketch->budget->effort / share;
}

/* Takes off every added number that @skill can do without. */
static void
thin_out (PzAkariSketch *sketch, PzGrid **grid, PzAkariSkill skill)
{
  g_autoptr (GArray) added = pz_akari_sketch_list_added (sketch, *grid);

  for (guint i = 0; i < added->len && !pz_budget_is_cancelled (sketch->budget); i++)
    {
      g_autoptr (PzGrid) fewer =
          pz_akari_sketch_without (sketch, *grid, g_array_index (added, PzCell, i));

      if (pz_akari_sketch_solve (sketch, fewer, skill) == 0)
        pz_grid_replace (grid, fewer);
    }
}

static PzGrid *
pursue (PzAkariSketch *sketch, Target target, guint share)
{
  allow (sketch, share);
  while (target.least <= target.most && pz_akari_sketch_may_go_on (sketch))
    {
      guint open;
      g_autoptr (PzGrid) grid = pz_akari_sketch_number (sketch, target.most, &open);

      if (open > 0)
        continue;
      thin_out (sketch, &grid, target.most);
      if (target.least == PZ_AKARI_SKILL_CLUE
          || pz_akari_sketch_solve (sketch, grid, target.least - 1) > 0)
        return g_steal_pointer (&grid);
    }
  return NULL;
}

/* The easier boards within the target are preferred, and guesses come last. */
static PzGrid *
make_unique (PzAkariSketch *sketch)
{
  const Target target = choose_target (sketch->constraints);
  const gboolean is_large = pz_grid_area (sketch->grid) > LARGE_AREA;
  const Target modest = { target.least,
                          is_large ? PZ_AKARI_SKILL_ONLY_SOURCE : PZ_AKARI_SKILL_SHARED_CLUES };
  PzGrid *grid = NULL;

  if (modest.most < target.most)
    grid = pursue (sketch, modest, is_large ? 1 : PREFERRED_SHARE);
  if (grid == NULL)
    grid = pursue (sketch, (Target){ target.least, MIN (target.most, PZ_AKARI_SKILL_WHAT_IFS) }, 1);
  if (grid == NULL && target.most == PZ_AKARI_SKILL_GUESS && !is_large)
    grid = pursue (sketch, target, PREFERRED_SHARE);
  return grid;
}

/* The grade of @grid as a par board. PZ_GRADE_NONE where par cannot be missed or the lesson is not
 * taught, and one past the hardest where par is not proven. */
static PzGrade
grade_for_par (PzAkariSketch *sketch, const PzGrid *grid)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  g_autoptr (PzReport) report = pz_check_puzzle (puzzle, sketch->budget, NULL);
  g_autoptr (PzPath) path = NULL;

  sketch->allowance -= (gint64) GRADING_COST * pz_grid_area (grid);
  if (report == NULL || pz_report_verdict (report) != PZ_VERDICT_APPROVED)
    {
      sketch->allowance /= 2;
      return PZ_GRADE_EXPERT + 1;
    }
  if (report->solutions != PZ_SOLUTIONS_MANY
      || pz_report_find (report, &pz_akari_par_trivial) != NULL)
    return PZ_GRADE_NONE;
  path = pz_akari_outline (puzzle, report, sketch->budget);
  return pz_path_distance_from_lesson (path, sketch->constraints->teaches) == 0 ? path->grade
                                                                                : PZ_GRADE_NONE;
}

/* Takes numbers off @grid until its grade is from @easiest to @hardest, and puts back one that
 * overshoots. A board that is only too easy is kept in @easier. */
static PzGrid *
loosen (PzAkariSketch *sketch, const PzGrid *numbered, PzGrade easiest, PzGrade hardest,
        PzGrid **easier)
{
  g_autoptr (GArray) added = pz_akari_sketch_list_added (sketch, numbered);
  g_autoptr (PzGrid) grid = pz_grid_ref (numbered);
  guint graded_open = 0;

  for (guint i = 0; i <= added->len && pz_akari_sketch_may_go_on (sketch); i++)
    {
      g_autoptr (PzGrid) fewer =
          i > 0 ? pz_akari_sketch_without (sketch, grid, g_array_index (added, PzCell, i - 1))
                : pz_grid_ref (grid);
      const guint open = pz_akari_sketch_solve (sketch, fewer, PZ_AKARI_SKILL_ONLY_SOURCE);
      const PzGrade grade = open > graded_open ? grade_for_par (sketch, fewer) : PZ_GRADE_NONE;

      if (grade > hardest)
        continue;
      if (grade >= easiest)
        return g_steal_pointer (&fewer);
      if (grade != PZ_GRADE_NONE)
        pz_grid_replace (easier, fewer);
      pz_grid_replace (&grid, fewer);
      graded_open = open;
    }
  return NULL;
}

static PzGrid *
make_par_matter (PzAkariSketch *sketch)
{
  const PzGrade wanted = sketch->constraints->grade;
  g_autoptr (PzGrid) easier = NULL;
  PzGrid *grid = NULL;

  allow (sketch, wanted != PZ_GRADE_NONE ? 1 : PREFERRED_SHARE / 2);
  while (grid == NULL && pz_akari_sketch_may_go_on (sketch))
    {
      const gint64 reserve = sketch->allowance - sketch->allowance / PREFERRED_SHARE;
      g_autoptr (PzGrid) numbered = NULL;
      guint open;

      sketch->allowance -= reserve;
      numbered = pz_akari_sketch_number (sketch, PZ_AKARI_SKILL_ONLY_SOURCE, &open);
      sketch->allowance += reserve;
      if (numbered != NULL)
        grid = loosen (sketch, numbered, wanted != PZ_GRADE_NONE ? wanted : PZ_GRADE_MEDIUM,
                       wanted != PZ_GRADE_NONE ? wanted : PZ_GRADE_EXPERT, &easier);
    }
  return grid != NULL || wanted != PZ_GRADE_NONE ? grid : g_steal_pointer (&easier);
}

static PzGrid *
keep_what_stays (const PzGrid *drawn, const PzConstraints *constraints)
{
  PzGrid *grid = pz_grid_copy (drawn);

  for (PzCell cell = 0; constraints->fresh && cell < pz_grid_area (grid); cell++)
    if (!pz_constraints_is_locked (constraints, cell))
      grid->cells[cell] = MIN (grid->cells[cell], PZ_AKARI_WALL);
  return grid;
}

/* A new message if no numbers can make a puzzle of @sketch, whose grid has so many @solutions. */
static char *
find_obstacle (const PzAkariSketch *sketch, PzSolutions solutions)
{
  const guint whites = pz_grid_count (sketch->grid, PZ_AKARI_WHITE);
  const PzCell odd = pz_akari_find_asymmetric_wall (sketch->symmetry, sketch->grid);

  if (whites == 0 || whites == pz_grid_area (sketch->grid))
    return g_strdup (_ ("Clues need both walls and white cells. Draw some first."));
  if (odd != PZ_CELL_NONE)
    {
      g_autofree char *place = pz_text_place (sketch->grid, odd);

      /* Translators: %s is a place, such as "row 3, column 4". */
      return g_strdup_printf (_ ("The symmetry is in the way: the wall at %s has no counterpart."),
                              place);
    }
  if (solutions == PZ_SOLUTIONS_NONE)
    return g_strdup (_ ("The clues that are placed have no solution. Mend them, or start afresh."));
  return NULL;
}

/* A par board has solutions at any stage, so only a stored one tells that it is no sketch. */
static gboolean
is_finished (const PzPuzzle *puzzle, const PzConstraints *constraints, const PzBudget *budget)
{
  g_autoptr (PzReport) report = NULL;
  g_autoptr (PzPath) path = NULL;

  if (puzzle->solution == NULL || constraints->fresh || constraints->symmetry != NULL)
    return FALSE;
  report = pz_check_puzzle (puzzle, budget, NULL);
  if (report == NULL || pz_report_verdict (report) != PZ_VERDICT_APPROVED)
    return FALSE;
  path = pz_path_outline (puzzle, report, budget);
  return pz_constraints_distance (constraints, path) == 0;
}

PzPuzzle *
pz_akari_finish (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
                 const PzBudget *budget, GError **error)
{
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (PzGrid) grid = keep_what_stays (puzzle->grid, constraints);
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;
  const PzSolutions solutions = pz_akari_count (grid, &silent, &first, &second);
  PzAkariSketch sketch = { grid,        first,
                           constraints, pz_akari_symmetry_named (constraints->symmetry),
                           pencil,      pz_rng_seeded (seed),
                           &silent };
  g_autofree char *obstacle = find_obstacle (&sketch, solutions);
  g_autoptr (PzGrid) finished = NULL;

  if (obstacle != NULL)
    {
      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, obstacle);
      return NULL;
    }

  if (is_finished (puzzle, constraints, &silent))
    return pz_puzzle_ref (puzzle);
  if (solutions == PZ_SOLUTIONS_ONE && constraints->grade == PZ_GRADE_NONE
      && constraints->teaches == NULL && constraints->symmetry == NULL)
    finished = pz_grid_ref (grid);
  if (solutions == PZ_SOLUTIONS_MANY && pz_akari (puzzle)->goal == PZ_AKARI_GOAL_PAR)
    finished = make_par_matter (&sketch);
  if (finished == NULL && first != NULL)
    finished = make_unique (&sketch);

  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  if (finished != NULL)
    return puzzle->kind->redraw (puzzle, finished, NULL);
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
                       _ ("No clues were found that make a puzzle of these walls. Add walls where "
                          "the board is wide open."));
  return NULL;
}
