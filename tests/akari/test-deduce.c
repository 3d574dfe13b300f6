#include "core/chart.h"
#include "kinds/akari/deduce.h"
#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/deduce/playout.h"
#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/report.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

static const PzStep *
step_at (const GPtrArray *steps, guint index)
{
  return g_ptr_array_index (steps, index);
}

static PzPath *
deduce (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  return pz_akari_deduce (puzzle, report, PZ_DEFAULT_BUDGET);
}

static PzPath *
deduce_text (const char *rows)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text (rows, PZ_AKARI_GOAL_PAR);

  return deduce (puzzle);
}

static PzPuzzle *
random_puzzle (guint seed)
{
  g_autoptr (PzGrid) grid =
      akari_random_grid (seed, 4 + seed % 3, 4 + seed / 3 % 3, 20 + seed % 16, 50 + seed % 51);

  return pz_puzzle_new (&pz_akari_kind, grid);
}

static void
assert_holds (const PzStep *step, const PzGrid *solution)
{
  for (guint i = 0; i < step->moves->len; i++)
    {
      const PzMove *move = &g_array_index (step->moves, PzMove, i);

      g_assert_cmpint (solution->cells[move->cell] == PZ_AKARI_BULB, ==,
                       move->token == PZ_AKARI_BULB);
    }
}

static void
write_step (PzPencilMarks *pencil, const PzStep *step)
{
  for (guint i = 0; i < step->moves->len; i++)
    {
      const PzMove *move = &g_array_index (step->moves, PzMove, i);

      g_assert_true (pz_pencil_marks_is_open (pencil, move->cell));
      pz_pencil_marks_write (pencil, move->cell, move->token, PZ_CELL_NONE);
    }
}

static void
test_steps_hold_in_every_solution (void)
{
  guint uses[PZ_AKARI_N_TECHNIQUES] = { 0 };

  for (guint seed = 0; seed < 4000; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = random_puzzle (seed);
      g_autoptr (GPtrArray) solutions = akari_all_solutions (puzzle->grid);
      g_autoptr (PzPath) path = deduce (puzzle);
      g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (puzzle->grid);

      for (guint i = 0; i < path->steps->len; i++)
        {
          const PzStep *step = step_at (path->steps, i);

          uses[step->technique - pz_akari_techniques]++;
          write_step (pencil, step);
          for (guint j = 0; j < solutions->len; j++)
            assert_holds (step, g_ptr_array_index (solutions, j));
        }
      g_assert_cmpuint (path->open->len, ==, pz_pencil_marks_count_open (pencil));
      g_assert_cmpint (path->open->len == 0, ==, solutions->len == 1);
      g_assert_cmpint (path->chart != NULL, ==, solutions->len > 1);
    }

  for (PzAkariTechnique technique = 0; technique < PZ_AKARI_BY_GUESS; technique++)
    g_assert_cmpuint (uses[technique], >, 100);
}

/* Whether @link follows from its one reason, or that reason is broken if it has no move. */
static gboolean
follows (const PzPencilMarks *pencil, const PzStep *link)
{
  const PzMove *move = link->moves->len > 0 ? &g_array_index (link->moves, PzMove, 0) : NULL;
  const PzCell cause = link->reasons->len > 0 || move == NULL
                           ? g_array_index (link->reasons, PzCell, 0)
                           : move->cell;
  const PzPencilCell *square = &pencil->cells[cause];

  if (!pz_pencil_marks_is_clue (pencil, cause))
    return pz_pencil_marks_is_dark (pencil, cause)
           && pz_pencil_marks_count_sources (pencil, cause) == link->moves->len;
  if (move == NULL)
    return square->lacking < 0 || square->lacking > square->free;
  return pz_pencil_marks_clue_forces (pencil, cause) == move->token;
}

static void
assert_chain_argues (PzPencilMarks *pencil, const PzStep *what_if)
{
  const guint before = pencil->n_marks;
  const PzMove *move = &g_array_index (what_if->moves, PzMove, 0);
  const PzMove *trial = &g_array_index (step_at (what_if->chain, 0)->moves, PzMove, 0);

  g_assert_cmpuint (trial->cell, ==, move->cell);
  g_assert_cmpuint (trial->token, ==, pz_akari_opposite (move->token));
  for (guint i = 0; i < what_if->chain->len; i++)
    {
      const PzStep *link = step_at (what_if->chain, i);

      g_assert_true (i == 0 || follows (pencil, link));
      g_assert_cmpint (link->moves->len == 0, ==, i + 1 == what_if->chain->len);
      write_step (pencil, link);
    }
  pz_pencil_marks_erase (pencil, before);
}

static void
test_chains_argue_shortest_first (void)
{
  guint chains = 0;

  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (PzGrid) grid = akari_random_grid (seed, 9, 8, 22, 70);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      g_autoptr (PzPath) path = deduce (puzzle);
      g_autoptr (PzPencilMarks) round_start = pz_pencil_marks_new (grid);
      guint written = 0;

      for (guint i = 0; i < path->steps->len; i++)
        {
          const PzStep *step = step_at (path->steps, i);

          while (step_at (path->steps, written)->round < step->round)
            write_step (round_start, step_at (path->steps, written++));
          if (step->technique != &pz_akari_techniques[PZ_AKARI_BY_WHAT_IF])
            continue;
          if (written < i)
            g_assert_cmpuint (step_at (path->steps, i - 1)->chain->len, <=, step->chain->len);
          assert_chain_argues (round_start, step);
          chains++;
        }
    }
  g_assert_cmpuint (chains, >, 300);
}

static void
test_symmetries_keep_grade_and_score (void)
{
  for (guint seed = 0; seed < 150; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = random_puzzle (seed);
      g_autoptr (PzPath) path = deduce (puzzle);

      for (PzTurn turn = 1; turn < PZ_N_TURNS; turn++)
        {
          g_autoptr (PzPuzzle) turned = pz_puzzle_turn (puzzle, turn);
          g_autoptr (PzPath) other = deduce (turned);

          g_assert_cmpint (other->grade, ==, path->grade);
          g_assert_cmpfloat (other->score, ==, path->score);
        }
    }
}

static void
test_quick_grade_agrees_with_the_path (void)
{
  for (guint seed = 0; seed < 1500; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = random_puzzle (seed);
      g_autoptr (PzPath) path = deduce (puzzle);

      for (PzGrade most = PZ_GRADE_EASY; most <= PZ_GRADE_HARD; most++)
        {
          g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (puzzle->grid);
          const gboolean within = path->open->len == 0 && path->grade <= most;

          g_assert_cmpint (pz_akari_solve_within (pencil, most), ==,
                           within ? path->grade : PZ_GRADE_NONE);
        }
    }
}

static void
test_sentences_count_from_one (void)
{
  g_autoptr (PzPath) path = deduce_text ("2.#|.##|##.");

  g_assert_cmpuint (path->steps->len, ==, 2);
  g_assert_cmpstr (step_at (path->steps, 0)->sentence, ==,
                   "The 2 at row 1, column 1 needs a bulb on every side that is still free.");
  g_assert_cmpstr (step_at (path->steps, 1)->sentence, ==,
                   "Nothing else can light row 3, column 3, so it needs a bulb of its own.");
  g_assert_cmpint (path->grade, ==, PZ_GRADE_EASY);
}

/* Boards that really need a guess are very rare, so the report of a blank one pretends. */
static void
test_guesses_lead_to_the_only_solution (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("...|...|...", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzReport) report = pz_report_new (&pz_akari_kind);
  g_autoptr (PzPath) path = NULL;

  report->solutions = PZ_SOLUTIONS_ONE;
  report->solution = grid_from_text (&pz_akari_kind, ".*.|..*|*..");
  path = pz_akari_deduce (puzzle, report, PZ_DEFAULT_BUDGET);
  g_assert_cmpuint (path->steps->len, ==, 3);
  g_assert_cmpstr (step_at (path->steps, 0)->technique->name, ==, "guess");
  g_assert_cmpstr (step_at (path->steps, 2)->technique->name, ==, "only-source");
  g_assert_cmpint (path->grade, ==, PZ_GRADE_EXPERT);
  for (guint i = 0; i < path->steps->len; i++)
    assert_holds (step_at (path->steps, i), report->solution);
}

/* No effort at all stands in for a board too large for the budget. */
static void
test_spent_budget_is_not_called_a_search (void)
{
  const PzBudget none = { .effort = 0 };
  g_autoptr (PzPuzzle) puzzle = akari_from_text (
      "..#....|.30..2.|.....#2|...#...|0#.....|.1..#1.|....#..", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzPath) path = pz_akari_deduce (puzzle, report, &none);
  guint guesses = 0;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const PzStep *step = step_at (path->steps, i);

      assert_holds (step, report->solution);
      if (step->technique->grade == PZ_GRADE_EASY)
        continue;
      g_assert_cmpstr (step->technique->name, ==, "guess");
      g_assert_true (g_str_has_prefix (step->sentence, "The budget for finding reasons is spent"));
      guesses++;
    }
  g_assert_cmpuint (guesses, >, 0);
  g_assert_cmpuint (path->open->len, ==, 0);
}

static void
test_no_solution_has_no_path (void)
{
  g_autoptr (PzPath) path = deduce_text ("3..|...|...");

  g_assert_cmpuint (path->steps->len, ==, 0);
  g_assert_cmpint (path->grade, ==, PZ_GRADE_NONE);
}

static void
test_careless_play_finds_real_solutions (void)
{
  for (guint seed = 0; seed < 500; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = random_puzzle (seed);
      g_autoptr (GPtrArray) solutions = akari_all_solutions (puzzle->grid);
      g_autoptr (GArray) histogram = pz_akari_play_carelessly (puzzle, NULL);

      g_assert_cmpuint (pz_tries_up_to (histogram, akari_fewest_bulbs (solutions) - 1), ==, 0);
      g_assert_cmpuint (pz_tries_up_to (histogram, akari_most_bulbs (solutions)), ==,
                        PZ_AKARI_CARELESS_TRIES);
    }
}

static void
test_cancelled_path_stops (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const PzBudget budget = { .effort = 1, .cancellable = cancellable };
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("2...|..#.|....", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzPath) path = NULL;

  g_cancellable_cancel (cancellable);
  path = pz_akari_deduce (puzzle, report, &budget);
  g_assert_cmpuint (path->steps->len, ==, 0);
  g_assert_cmpuint (path->chart->counts->len, ==, 0);
}

static void
test_only_a_proven_par_is_labelled_par (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("2...|..#.|....", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzPath) proven = pz_akari_deduce (puzzle, report, PZ_DEFAULT_BUDGET);
  g_autoptr (PzPath) unproven = NULL;

  pz_akari_report_writable (report)->par_lower--;
  unproven = pz_akari_deduce (puzzle, report, PZ_DEFAULT_BUDGET);
  g_assert_cmpstr (proven->chart->best_label, ==, "Par");
  g_assert_cmpstr (unproven->chart->best_label, ==, "3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/deduce/sound", test_steps_hold_in_every_solution);
  g_test_add_func ("/akari/deduce/chains", test_chains_argue_shortest_first);
  g_test_add_func ("/akari/deduce/symmetries", test_symmetries_keep_grade_and_score);
  g_test_add_func ("/akari/deduce/quick-grade", test_quick_grade_agrees_with_the_path);
  g_test_add_func ("/akari/deduce/sentences", test_sentences_count_from_one);
  g_test_add_func ("/akari/deduce/guess", test_guesses_lead_to_the_only_solution);
  g_test_add_func ("/akari/deduce/spent-budget", test_spent_budget_is_not_called_a_search);
  g_test_add_func ("/akari/deduce/no-solution", test_no_solution_has_no_path);
  g_test_add_func ("/akari/deduce/careless", test_careless_play_finds_real_solutions);
  g_test_add_func ("/akari/deduce/cancel", test_cancelled_path_stops);
  g_test_add_func ("/akari/deduce/only-a-proven-par-is-labelled-par",
                   test_only_a_proven_par_is_labelled_par);
  return g_test_run ();
}
