#include "core/rng.h"
#include "core/text.h"
#include "formats/akari/formats.h"
#include "formats/read.h"
#include "support/conversion.h"
#include "support/puzzles.h"

#define SEEDS 300
#define BOARDS_IN_A_PACK 4

static PzPuzzle *
random_akari (PzRng *rng, guint least_side, PzAkariGoal goal)
{
  const guint most_side = pz_rng_chance (rng, 2) ? PZ_AKARI_MAX_SIDE : 9;
  const guint width = pz_rng_between (rng, least_side, most_side);
  const guint height = pz_rng_between (rng, least_side, most_side);
  const guint walls = pz_rng_below (rng, 101);
  g_autoptr (PzGrid) grid = pz_grid_new (width, height);
  PzPuzzle *puzzle;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_rng_chance (rng, walls))
      grid->cells[cell] =
          (PzToken) pz_rng_between (rng, PZ_AKARI_WALL, pz_akari_clue (PZ_AKARI_MAX_CLUE));
  puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  pz_akari_writable (puzzle)->goal = goal;
  return puzzle;
}

static PzToken
random_token (PzRng *rng, PzToken least)
{
  const guint most = pz_math_number (pz_rng_chance (rng, 80) ? 4 : PZ_MATH_MAX_NUMBER);

  return (PzToken) pz_rng_between (rng, least, most);
}

/* Its cells make no equations, which the formats must not mind. */
static PzPuzzle *
random_math (PzRng *rng)
{
  const guint width = pz_rng_between (rng, 3, 9);
  const guint height = pz_rng_between (rng, 1, 9);
  g_autoptr (PzGrid) grid = pz_grid_new (width, height);
  PzPuzzle *puzzle;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    grid->cells[cell] = pz_rng_chance (rng, 60) ? random_token (rng, 0) : PZ_MATH_NO_CELL;
  /* A grid that starts with an operator is rightly taken for the cut-off end of another. */
  grid->cells[0] = random_token (rng, PZ_MATH_ZERO);
  grid->cells[pz_rng_between (rng, 1, pz_grid_area (grid) - 1)] = PZ_MATH_EQUALS;

  puzzle = pz_puzzle_new (&pz_math_kind, grid);
  if (pz_rng_chance (rng, 70))
    pz_math_writable (puzzle)->tray = pz_tokens_new ();
  while (pz_math (puzzle)->tray != NULL && pz_rng_chance (rng, 80))
    {
      const PzToken tile = random_token (rng, PZ_MATH_FIRST_OPERATOR);

      g_array_append_val (pz_math (puzzle)->tray, tile);
    }
  return puzzle;
}

/* Only what @format can hold. */
static PzPack *
random_pack (guint seed, const PzFormat *format)
{
  const gboolean is_ours = format == &pz_json_format || format == &pz_text_format;
  const PzAkariGoal goal = is_ours ? PZ_AKARI_GOAL_PAR : PZ_AKARI_GOAL_UNIQUE;
  PzRng rng = pz_rng_seeded (seed);
  PzPack *pack = pz_pack_new ();

  for (guint i = 0; i < BOARDS_IN_A_PACK; i++)
    {
      g_autoptr (PzPuzzle) puzzle =
          is_ours && pz_rng_chance (&rng, 50)
              ? random_math (&rng)
              : random_akari (&rng, format == &pz_tatham_format ? 2 : 1, goal);
      g_autoptr (PzBoard) board = pz_board_new (puzzle);

      if (is_ours && pz_rng_chance (&rng, 50))
        board->title = g_strdup_printf ("Niveau é %u", i);
      pz_pack_add (pack, board);
    }
  pz_pack_assign_ids (pack);
  return pack;
}

static void
test_round_trip (gconstpointer data)
{
  const PzFormat *format = data;

  for (guint seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (PzPack) pack = random_pack (seed, format);
      g_autoptr (PzConversion) conversion = pz_write_pack (pack, format, NULL);
      g_autoptr (GPtrArray) problems = pz_problems_new ();
      PzReadInfo found;
      g_autoptr (PzPack) back = pz_read_bytes (conversion->bytes, "", &found, problems);

      g_assert_cmpuint (conversion->losses->len + conversion->refusals->len + problems->len, ==, 0);
      g_assert_true (found.format == format);
      g_assert_cmpuint (pz_pack_size (back), ==, BOARDS_IN_A_PACK);
      for (guint i = 0; i < BOARDS_IN_A_PACK; i++)
        {
          const PzBoard *board = pz_pack_board (back, i);

          g_assert_true (pz_puzzle_equal (board->puzzle, pz_pack_board (pack, i)->puzzle));
          g_assert_cmpstr (board->title, ==, pz_pack_board (pack, i)->title);
          g_assert_null (board->import_warning);
        }
    }
}

static char *
join (const GPtrArray *sentences)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sentences->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) g_ptr_array_index (sentences, i));
  return g_string_free (text, FALSE);
}

static void
assert_written (const PzBoard *board, const PzFormat *format, const char *text, const char *losses)
{
  g_autoptr (PzConversion) conversion = write_board (board, format);
  g_autofree char *written =
      g_strndup (g_bytes_get_data (conversion->bytes, NULL), g_bytes_get_size (conversion->bytes));
  g_autofree char *told = join (conversion->losses);

  g_assert_cmpstr (written, ==, text);
  g_assert_cmpstr (told, ==, losses);
}

static void
test_akari_losses (void)
{
  const char *goal = "The goal “par” is lost, and becomes “unique”.\n";
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("1..|..#", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzBoard) board = pz_board_new (puzzle);

  assert_written (board, &pz_text_format, "1..\n..#\n", "");
  assert_written (board, &pz_puzzlink_format, "https://puzz.link/p?akari/3/2/bh./\n", goal);
  assert_written (board, &pz_pzprv3_format, "pzprv3\nlightup\n2\n3\n1 . . \n. . - \n", goal);
  assert_written (board, &pz_tatham_format, "3x2:1dB\n", goal);

  pz_akari_writable (puzzle)->goal = PZ_AKARI_GOAL_UNIQUE;
  pz_akari_writable (puzzle)->stated_par = 2;
  board->id = g_strdup ("w1-1");
  board->role = PZ_ROLE_BOSS;
  assert_written (board, &pz_text_format, "1..\n..#\n",
                  "The goal “unique” is lost, and becomes “par”.\nThe stored par is lost.\n"
                  "The id is lost.\n"
                  "Properties such as role, author, notes and difficulty are lost.\n");
}

static void
test_math_losses (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + 3 = 4", "1 + 3 = 4", "1 2");
  g_autoptr (PzBoard) board = pz_board_new (puzzle);

  pz_math_writable (puzzle)->rules.results = PZ_MATH_RESULTS_EVEN;
  pz_math_writable (puzzle)->rules.max = 20;
  assert_written (board, &pz_text_format, "? + 3 = 4\ntray: 1 2\n",
                  "The boss rule is lost.\nThe rules for order, range and operators are lost.\n"
                  "The stored solution is lost.\n");
}

static void
test_misleading_titles (void)
{
  static const char *const titles[] = { "...", "2 3", "two\nlines", "\x1b[2J", "2x2:d", "{}" };
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("1..|..#", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzBoard) board = pz_board_new (puzzle);

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      pz_text_replace (&board->title, titles[i]);
      assert_written (board, &pz_text_format, "1..\n..#\n", "The title is lost.\n");
    }
}

static void
add_titled (PzPack *pack, const char *title, const PzPuzzle *puzzle)
{
  g_autoptr (PzBoard) board = pz_board_new (puzzle);

  board->title = g_strdup (title);
  pz_pack_add (pack, board);
}

static void
test_left_out (void)
{
  g_autoptr (PzPuzzle) thin = akari_from_text ("1..", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzPuzzle) square = akari_from_text ("1.|..", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzPuzzle) unfinished = math_from_text ("1 - 2", NULL, NULL);
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (PzConversion) conversion = NULL;
  g_autofree char *refusals = NULL;

  add_titled (pack, "Thin", thin);
  add_titled (pack, "Square", square);
  add_titled (pack, "Sum", unfinished);
  conversion = pz_write_pack (pack, &pz_tatham_format, NULL);
  refusals = join (conversion->refusals);

  g_assert_cmpuint (conversion->n_written, ==, 1);
  g_assert_cmpstr (g_ptr_array_index (conversion->losses, 0), ==,
                   "The title is lost. Board: Square");
  g_assert_cmpstr (refusals, ==,
                   "“Thin” was left out. Light Up needs at least two rows and two columns.\n"
                   "“Sum” was left out. This format holds only Akari boards.\n");
  g_assert_true (format_holds (&pz_puzzlink_format, thin));
  g_assert_false (format_holds (&pz_text_format, unfinished));
}

int
main (int argc, char **argv)
{
  const PzFormat *const formats[] = { &pz_json_format, &pz_text_format, &pz_puzzlink_format,
                                      &pz_pzprv3_format, &pz_tatham_format };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *path = g_strconcat ("/write/round-trip/", formats[i]->name, NULL);

      g_test_add_data_func (path, formats[i], test_round_trip);
    }
  g_test_add_func ("/write/says-what-akari-loses", test_akari_losses);
  g_test_add_func ("/write/says-what-mathmaster-loses", test_math_losses);
  g_test_add_func ("/write/drops-a-title-that-would-mislead", test_misleading_titles);
  g_test_add_func ("/write/names-the-boards-it-leaves-out", test_left_out);
  return g_test_run ();
}
