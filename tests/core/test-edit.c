#include "core/edit.h"
#include "core/rng.h"
#include "support/puzzles.h"

/* Takes @edited. */
static void
assert_rows (PzPuzzle *edited, const char *expected)
{
  g_autoptr (PzPuzzle) puzzle = edited;
  g_autofree char *rows = grid_to_text (puzzle->kind, puzzle->grid);

  g_assert_cmpstr (rows, ==, expected);
}

static void
assert_tray (const PzPuzzle *puzzle, const char *expected)
{
  g_autofree char *tray = tiles_to_text (pz_math (puzzle)->tray);

  g_assert_cmpstr (tray, ==, expected);
}

static void
test_reshaping (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("12.|..#", PZ_AKARI_GOAL_PAR);

  assert_rows (pz_edit_resize (puzzle, 2, 3), "12|..|..");
  assert_rows (pz_edit_shift (puzzle, 1, 1), "#..|.12");
  assert_rows (pz_edit_shift (puzzle, 0, -1), "2.1|.#.");
  assert_rows (pz_edit_insert_row (puzzle, 2), "12.|..#|...");
  assert_rows (pz_edit_insert_column (puzzle, 1), "1.2.|...#");
  assert_rows (pz_edit_delete_row (puzzle, 0), "..#");
  assert_rows (pz_edit_delete_column (puzzle, 1), "1.|.#");
}

static void
test_trim_keeps_the_drawing (void)
{
  g_autoptr (PzPuzzle) drawn = akari_from_text ("....|..1.|.#..|....", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzPuzzle) blank = akari_from_text ("..|..", PZ_AKARI_GOAL_PAR);

  assert_rows (pz_edit_trim (drawn), ".1|#.");
  assert_rows (pz_edit_trim (blank), "..|..");
}

static void
test_boards_stay_within_limits (void)
{
  g_autoptr (PzPuzzle) speck = akari_from_text ("1", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzPuzzle) piece = akari_from_text ("23", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzPuzzle) widest = pz_edit_resize (speck, PZ_AKARI_MAX_SIDE, 1);
  g_autoptr (PzPuzzle) wider = pz_edit_insert_column (widest, 0);
  PzRegion landed;
  g_autoptr (PzPuzzle) pasted = pz_edit_paste (widest, piece, PZ_AKARI_MAX_SIDE - 1, &landed);

  assert_rows (pz_edit_delete_row (speck, 0), "1");
  assert_rows (pz_edit_delete_column (speck, 0), "1");
  g_assert_true (pz_puzzle_equal (wider, widest));
  g_assert_cmpuint (pasted->grid->width, ==, PZ_AKARI_MAX_SIDE);
  assert_rows (pz_edit_copy (pasted, landed), "23");
}

static void
test_regions (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("12.|3.#", PZ_AKARI_GOAL_PAR);
  const PzRegion left = pz_region_between (puzzle->grid, 3, 1);
  g_autoptr (PzPuzzle) piece = pz_edit_copy (puzzle, left);
  PzRegion landed;

  assert_rows (pz_edit_copy (puzzle, pz_region_nudge (left, puzzle->grid, 4, 4)), "2.|.#");
  assert_rows (pz_edit_clear (puzzle, left), "...|..#");
  assert_rows (pz_edit_paste (puzzle, piece, 5, &landed), "12..|3.12|..3.");
}

static void
test_tiles_travel_with_their_cells (void)
{
  g_autoptr (PzPuzzle) source = math_from_text ("? + 3 = ?", "2 + 3 = 5", "2 5 9");
  g_autoptr (PzPuzzle) target = math_from_text (". . .", NULL, "7");
  const PzRegion sum = pz_region_between (source->grid, 0, 2);
  g_autoptr (PzPuzzle) piece = pz_edit_copy (source, sum);
  g_autoptr (PzPuzzle) cut = pz_edit_clear (source, sum);
  PzRegion landed;
  g_autoptr (PzPuzzle) pasted = pz_edit_paste (target, piece, 0, &landed);

  assert_tray (cut, "5 9");
  assert_tray (pasted, "2 7");
  g_assert_cmpuint (pasted->solution->cells[0], ==, pz_math_number (2));
}

static void
test_edits_can_be_reversed (void)
{
  g_autoptr (PzPuzzle) puzzle =
      math_from_text ("? + 3 = ?|. . 1 . .", "2 + 3 = 5|. . 1 . .", "2 5 9");
  PzRng rng = pz_rng_seeded (1);

  for (guint round = 0; round < 200; round++)
    {
      const int down = (int) pz_rng_below (&rng, 21) - 10;
      const int right = (int) pz_rng_below (&rng, 21) - 10;
      const guint column = pz_rng_below (&rng, puzzle->grid->width + 1);
      g_autoptr (PzPuzzle) shifted = pz_edit_shift (puzzle, down, right);
      g_autoptr (PzPuzzle) wider = pz_edit_insert_column (shifted, column);
      g_autoptr (PzPuzzle) narrower = pz_edit_delete_column (wider, column);
      g_autoptr (PzPuzzle) back = pz_edit_shift (narrower, -down, -right);

      g_assert_true (pz_puzzle_equal (back, puzzle));
    }
}

static void
test_lines_have_no_gaps (void)
{
  g_autoptr (PzGrid) grid = pz_grid_new (9, 6);

  for (PzCell from = 0; from < pz_grid_area (grid); from++)
    for (PzCell to = 0; to < pz_grid_area (grid); to++)
      {
        g_autoptr (GArray) line = pz_cells_on_line (grid, from, to);
        PzCell last = from;

        g_assert_cmpuint (g_array_index (line, PzCell, 0), ==, from);
        for (guint i = 1; i < line->len; i++)
          {
            const PzRegion step = pz_region_between (grid, last, g_array_index (line, PzCell, i));

            g_assert_cmpuint (MAX (step.width, step.height), ==, 2);
            last = g_array_index (line, PzCell, i);
          }
        g_assert_cmpuint (last, ==, to);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/reshaping", test_reshaping);
  g_test_add_func ("/edit/trim-keeps-the-drawing", test_trim_keeps_the_drawing);
  g_test_add_func ("/edit/boards-stay-within-limits", test_boards_stay_within_limits);
  g_test_add_func ("/edit/regions", test_regions);
  g_test_add_func ("/edit/tiles-travel-with-their-cells", test_tiles_travel_with_their_cells);
  g_test_add_func ("/edit/edits-can-be-reversed", test_edits_can_be_reversed);
  g_test_add_func ("/edit/lines-have-no-gaps", test_lines_have_no_gaps);
  return g_test_run ();
}
