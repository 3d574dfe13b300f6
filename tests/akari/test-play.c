#include "core/play.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

#define BOARD "2...|..#.|...."

static PzOverlay *
judge (const char *rows)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text (BOARD, PZ_AKARI_GOAL_PAR);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzGrid) position = grid_from_text (&pz_akari_kind, rows);

  /* A mark changes no judgement. */
  position->cells[pz_grid_cell (position, 2, 0)] = PZ_AKARI_NO_BULB;
  return pz_akari_kind.play->judge (puzzle, report, position);
}

static void
test_standing (void)
{
  static const struct
  {
    const char *position;
    const char *caption;
    PzTone tone;
    guint mistakes;
  } cases[] = {
    { BOARD, "0 bulbs, par 3", PZ_TONE_NEUTRAL, 0 },
    { "2*.*|..#.|....", "2 bulbs, par 3", PZ_TONE_ERROR, 2 },
    { "2*..|*.#.|...*", "Solved at par, with 3 bulbs", PZ_TONE_GOOD, 0 },
    { "2*..|*.#*|..*.", "Solved with 4 bulbs, but par is 3", PZ_TONE_GOOD, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzOverlay) standing = judge (cases[i].position);

      g_assert_cmpstr (standing->caption, ==, cases[i].caption);
      g_assert_cmpint (standing->tone, ==, cases[i].tone);
      g_assert_cmpuint (standing->cells->len, ==, cases[i].mistakes);
    }
}

static void
test_an_exceeded_clue_is_a_mistake (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("..1..", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzGrid) position = grid_from_text (&pz_akari_kind, ".*1*.");
  g_autoptr (PzOverlay) standing = pz_akari_kind.play->judge (puzzle, report, position);

  g_assert_cmpuint (standing->cells->len, ==, 1);
  g_assert_cmpuint (g_array_index (standing->cells, PzCell, 0), ==, 2);
}

static void
test_a_hint_gives_its_reason (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text (BOARD, PZ_AKARI_GOAL_PAR);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzOverlay) hint =
      pz_akari_kind.play->hint (puzzle, report, puzzle->grid, PZ_DEFAULT_BUDGET);

  g_assert_cmpstr (hint->caption, ==,
                   "The 2 at row 1, column 1 needs a bulb on every side that is still free.");
  g_assert_cmpuint (g_array_index (hint->reasons, PzCell, 0), ==, 0);
}

/* The fewest bulbs of @position that some par solution lacks. */
static guint
fewest_to_take_away (const GPtrArray *solutions, const PzGrid *position)
{
  const guint par = akari_fewest_bulbs (solutions);
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < solutions->len; i++)
    {
      const PzGrid *solution = g_ptr_array_index (solutions, i);
      guint strays = 0;

      for (PzCell cell = 0; cell < pz_grid_area (position); cell++)
        strays += position->cells[cell] == PZ_AKARI_BULB && solution->cells[cell] != PZ_AKARI_BULB;
      if (pz_grid_count (solution, PZ_AKARI_BULB) == par)
        fewest = MIN (fewest, strays);
    }
  return fewest;
}

/* Returns how many bulbs the hints took away. */
static guint
follow_hints (const PzPuzzle *puzzle, const PzReport *report, PzGrid *position)
{
  guint taken = 0;

  for (guint moves = 0;; moves++)
    {
      g_autoptr (PzOverlay) hint =
          pz_akari_kind.play->hint (puzzle, report, position, PZ_DEFAULT_BUDGET);
      PzToken *token;

      if (hint == NULL)
        return taken;
      g_assert_cmpuint (moves, <, pz_grid_area (position));
      token = &position->cells[g_array_index (hint->cells, PzCell, 0)];
      taken += *token == PZ_AKARI_BULB;
      *token = *token == PZ_AKARI_BULB ? PZ_AKARI_WHITE : PZ_AKARI_BULB;
    }
}

static void
test_hints_lead_to_the_nearest_par (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (PzGrid) grid = akari_random_grid (seed, 5, 5, 25, 40);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      g_autoptr (PzReport) report = check_puzzle (puzzle);
      g_autoptr (GPtrArray) solutions = akari_all_solutions (grid);
      g_autoptr (PzGrid) position = pz_grid_copy (grid);
      g_autoptr (PzOverlay) standing = NULL;
      guint needed;

      for (PzCell cell = seed % 3; cell < pz_grid_area (grid); cell += 3 + seed % 4)
        if (position->cells[cell] == PZ_AKARI_WHITE)
          position->cells[cell] = cell % 3 == 0 ? PZ_AKARI_NO_BULB : PZ_AKARI_BULB;
      needed = fewest_to_take_away (solutions, position);

      g_assert_cmpuint (follow_hints (puzzle, report, position), ==, needed);
      standing = pz_akari_kind.play->judge (puzzle, report, position);
      g_assert_cmpint (standing->tone, ==, PZ_TONE_GOOD);
      g_assert_cmpuint (pz_grid_count (position, PZ_AKARI_BULB), ==,
                        akari_fewest_bulbs (solutions));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/play/standing", test_standing);
  g_test_add_func ("/akari/play/exceeded-clue", test_an_exceeded_clue_is_a_mistake);
  g_test_add_func ("/akari/play/reason", test_a_hint_gives_its_reason);
  g_test_add_func ("/akari/play/hints", test_hints_lead_to_the_nearest_par);
  return g_test_run ();
}
