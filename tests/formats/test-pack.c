#include <json-glib/json-glib.h>
#include <string.h>

#include "core/check.h"
#include "core/error.h"
#include "core/rng.h"
#include "formats/pack-reader.h"
#include "formats/pack-writer.h"
#include "support/puzzles.h"

/* The JSON in these tests has ` for ". It is read from a block without a NUL, for the sanitizer. */
static PzPack *
read_text (const char *text, GPtrArray *problems)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "`", '"');
  g_autofree char *block = g_memdup2 (json, MAX (strlen (json), 1));

  return pz_pack_read_json (block, strlen (json), "test", 1, NULL, problems);
}

static PzPack *
read_sound_text (const char *text)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  PzPack *pack = read_text (text, problems);

  g_assert_cmpuint (problems->len, ==, 0);
  return pack;
}

static char *
write_text (const PzPack *pack)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pz_pack_write_json (pack, &error);

  g_assert_no_error (error);
  return g_strdelimit (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), "\"",
                       '`');
}

static void
assert_holds (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("\"%s\" is not in: %s", part, text);
}

static void
assert_problem (const char *text, const char *part)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (PzPack) pack = read_text (text, problems);
  g_autofree char *said = NULL;

  g_assert_true (pack == NULL || pack->unreadable->len == 1);
  g_assert_cmpuint (problems->len, ==, 1);
  said = pz_problem_to_text (g_ptr_array_index (problems, 0));
  assert_holds (said, part);
}

static void
test_layout (void)
{
  g_autoptr (PzPack) pack = read_sound_text (
      "{`boards`:[{`grid`:[`2.`,`.#`],`id`:`a`,`par`:2,`stars`:[1,  2]},"
      "{`tray`:[4,`×`],`grid`:[`? + 3 = 7`],`rules`:{`timer`:9.50,`min`:0},`draft`:true}],"
      "`big`:123456789012345678901234567890,`title`:`W`}");
  g_autofree char *text = write_text (pack);

  g_assert_cmpstr (text, ==,
                   "{\n"
                   "  `format`: `puzzlewright`,\n"
                   "  `version`: 1,\n"
                   "  `title`: `W`,\n"
                   "  `big`: 123456789012345678901234567890,\n"
                   "  `boards`: [\n"
                   "    {\n"
                   "      `id`: `a`,\n"
                   "      `kind`: `akari`,\n"
                   "      `role`: `level`,\n"
                   "      `grid`: [\n"
                   "        `2.`,\n"
                   "        `.#`\n"
                   "      ],\n"
                   "      `goal`: `par`,\n"
                   "      `par`: 2,\n"
                   "      `stars`: [1,  2]\n"
                   "    },\n"
                   "    {\n"
                   "      `kind`: `mathmaster`,\n"
                   "      `role`: `level`,\n"
                   "      `draft`: true,\n"
                   "      `grid`: [\n"
                   "        `? + 3 = 7`\n"
                   "      ],\n"
                   "      `tray`: [`4`, `*`],\n"
                   "      `rules`: {`order`: `standard`, `results`: `any`, `min`: 0, `max`: 199, "
                   "`operators`: [`+`, `-`, `*`, `/`], `timer`: 9.50}\n"
                   "    }\n"
                   "  ]\n"
                   "}\n");
}

static void
test_other_spellings (void)
{
  static const char *const spellings[] = {
    "{`grid`:[`? * 2 = 12`],`tray`:[`6`]}",
    "{`old`:{`boards`:[1]},`BOARDS`:[{`grid`:[`? * 2 = 12`],`tray`:[6]}]}",
    " [{`KIND`:`MathMaster`,`Grid`:[` _  x 2 = 12 `],`tray`:[6.0],`draft`:False}]\r\n",
    "{`boards`:[{`grid`:[[`?`,`\\u00d7`,2,`=`,1.2e1]],`tray`:[6],`solution`:null,`rules`:NULL}]}",
    "{`gr\\u0069d`:[`? * 2 \\u003d\\u00a012`],`tray`:[` 6`]}",
    "{`grid`:[`? * 2 = 12`],`tray`:[6],`rules`:{`order`:`Standard`,`max`:`199`}}",
  };
  g_autoptr (PzPuzzle) expected = math_from_text ("? * 2 = 12", NULL, "6");

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (PzPack) pack = read_sound_text (spellings[i]);

      g_assert_true (pz_puzzle_equal (pz_pack_board (pack, 0)->puzzle, expected));
    }
}

static void
test_exact_name_wins (void)
{
  g_autoptr (PzPack) pack =
      read_sound_text ("{`ID`:[True,1E5],`id`:7,`title`:`\\ud83d\\ude00\\/`,`grid`:[[null,``,1]]}");
  const PzBoard *board = pz_pack_board (pack, 0);

  g_assert_cmpstr (board->id, ==, "7");
  g_assert_cmpstr (board->title, ==, "😀/");
  g_assert_cmpstr (pz_members_get (board->members, "ID"), ==, "[true,1E5]");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "1:1: The JSON ends too early" },
    { "[\r\n\r`é` 1]", "3:5: Expected a comma" },
    { "[1,\n]", "1:3: JSON allows no comma" },
    { "{} {}", "1:4: More follows" },
    { "[ // no\n]", "no comments" },
    { "{'a':1}", "double quotes" },
    { "{a:1}", "member’s name" },
    { "{`a` 1}", "colon" },
    { "[0x10]", "decimal digits" },
    { "[010]", "decimal digits" },
    { "[1.]", "decimal digits" },
    { "[NaN]", "Expected a value" },
    { "[`a\nb`]", "closing quote" },
    { "[`a\tb`]", "control character" },
    { "[`C:\\Users`]", "backslash" },
    { "[`\\u12`]", "hexadecimal" },
    { "7", "neither" },
    { "{`boards`:{}}", "neither" },
    { "{`format`:`other`,`boards`:[]}", "puzzlewright" },
    { "{`version`:2,`levels`:[]}", "newer" },
    { "{`version`:1.5,`boards`:[]}", "must be the number 1" },
    { "{`boards`:[],`boards`:[]}", "1:14: “boards” is given twice" },
    { "[3]", "Board 1: A board must be an object" },
    { "[{}]", "no “grid”" },
    { "{`grid`:`..`}", "must be a list" },
    { "{`grid`:[``]}", "at least 1" },
    { "{`grid`:[7]}", "Row 1 must be" },
    { "{`grid`:[`..`,\n`.`]}", "2:1: Row 2 has 1 cell, but the rows above it have 2" },
    { "{`grid`:[`..`,`.7`]}", "Row 2, column 2 of the grid is “7”" },
    { "{`grid`:[`.*`]}", "belongs in “solution”" },
    { "{`grid`:[[1.5]]}", "“1.5”" },
    { "{`grid`:[`? = 10000`]}", "“10000”" },
    { "{`grid`:[`.`],`kind`:`sudoku`}", "no kind of puzzle" },
    { "{`grid`:[`.`],`goal`:`fun`}", "par, unique" },
    { "{`grid`:[`.`],`par`:-1}", "“par” must be a whole number" },
    { "{`grid`:[`.`],`par`:1e999}", "“par” must be a whole number" },
    { "{`grid`:[`.`],`par`:1e-999}", "“par” must be a whole number" },
    { "{`grid`:[`.`],`par`:`3 or 4`}", "“par” must be a whole number" },
    { "{`grid`:[`.`],`effort`:0}", "from 1 to 100" },
    { "{`grid`:[`.`],`draft`:`no`}", "true or false" },
    { "{`grid`:[`.`],`title`:[]}", "must be a text" },
    { "{`grid`:[`.`],`title`:`a\\u0000b`}", "\\u0000" },
    { "{`grid`:[`.`],`title`:`\\ud83d`}", "\\ud83d" },
    { "{`grid`:[`=`],`tray`:[6.5]}", "not 6.5" },
    { "{`grid`:[`=`],`tray`:[6.00000000000000000001]}", "A tile must be" },
    { "{`grid`:[`=`],`tray`:[18446744073709551622]}", "A tile must be" },
    { "{`grid`:[`=`],`tray`:[`=`]}", "A tile must be" },
    { "{`grid`:[`=`],`rules`:[]}", "must be an object" },
    { "{`grid`:[`=`],`rules`:{`min`:200}}", "above" },
    { "{`grid`:[`=`],`rules`:{`operators`:[3]}}", "not an operator" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_problem (cases[i][0], cases[i][1]);
}

static void
test_every_cut_is_refused (void)
{
  static const char whole[] = "{`boards`: [{`grid`: [`.\\u0031`], `x`: [true, -1.5e+3, {}]}]}";

  for (gsize length = 0; length < strlen (whole); length++)
    {
      g_autofree char *cut = g_strndup (whole, length);

      assert_problem (cut, "test:1:");
    }
}

static char *
repeat (const char *before, const char *item, guint count, const char *after)
{
  GString *text = g_string_new (before);

  for (guint i = 0; i < count; i++)
    g_string_append (text, item);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_limits (void)
{
  static const struct
  {
    const char *before, *item, *after;
    guint limit;
  } cases[] = {
    { "{`grid`:[`.", ".", "`]}", 128 },
    { "{`grid`:[`.`", ",`.`", "]}", 128 },
    { "{`grid`:[`=", " .", "`]}", 63 },
    { "{`grid`:[[`=`]", ",[1]", "]}", 63 },
    { "{`grid`:[`=`],`tray`:[1", ",1", "]}", 4096 },
    { "[{`grid`:[`.`]}", ",{`grid`:[`.`]}", "]", 100000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const guint limit = cases[i].limit;
      g_autofree char *full = repeat (cases[i].before, cases[i].item, limit - 1, cases[i].after);
      g_autofree char *over = repeat (cases[i].before, cases[i].item, limit, cases[i].after);
      g_autofree char *named = g_strdup_printf ("limit of %u", limit);
      g_autoptr (PzPack) pack = read_sound_text (full);

      g_assert_nonnull (pack);
      assert_problem (over, named);
    }
}

static void
test_nesting_limit (void)
{
  g_autofree char *opened = repeat ("{`grid`:[`.`],`x`:", "[", 63, "");
  g_autofree char *deepest = repeat (opened, "]", 63, "}");
  g_autofree char *too_deep = g_strconcat ("[", deepest, "]", NULL);
  g_autoptr (PzPack) pack = read_sound_text (deepest);
  g_autoptr (GError) error = NULL;

  assert_problem (too_deep, "limit of 64");
  g_assert_null (pz_pack_write_json (pack, &error));
  g_assert_error (error, PZ_ERROR, PZ_ERROR_LIMIT);
}

static void
test_writer_refuses_what_reader_would (void)
{
  g_autofree char *tiles = repeat ("1", " 1", PZ_MATH_MAX_TILES, "");
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + 1 = 2", NULL, tiles);
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (GError) error = NULL;

  pz_pack_add (pack, board);
  g_assert_null (pz_pack_write_json (pack, &error));
  assert_holds (error->message, "4096");
}

static void
test_unreadable_board_stays_in_place (void)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (PzPack) pack = read_text (
      "[{`id`:`a`,`grid`:[`.`]},\n{ `grid` :\n[`9`]},{`id`:`b`,`grid`:[`.`]},\nnull]", problems);
  g_autofree char *text = write_text (pack);

  g_assert_cmpuint (pz_pack_size (pack), ==, 2);
  g_assert_cmpuint (problems->len, ==, 2);
  g_assert_cmpuint (((PzProblem *) g_ptr_array_index (problems, 0))->line, ==, 3);
  g_assert_cmpuint (((PzProblem *) g_ptr_array_index (problems, 1))->line, ==, 4);
  assert_holds (text, "},\n    { `grid` :\n[`9`]},\n    {\n      `id`: `b`");
  assert_holds (text, "},\n    null\n  ]");
}

static char *
random_text (PzRng *rng)
{
  static const gunichar rare[] = { '"', '\\', '\n', 0x1f, 0x7f, 0x9b, 0xe9, 0xd55c, 0x1f600 };
  GString *text = g_string_new ("a");

  while (pz_rng_chance (rng, 85))
    g_string_append_unichar (text, pz_rng_chance (rng, 50)
                                       ? rare[pz_rng_below (rng, G_N_ELEMENTS (rare))]
                                       : pz_rng_between (rng, 1, '_'));
  return g_string_free (text, FALSE);
}

static PzGrid *
random_grid (PzRng *rng, guint width, guint height, PzToken least, PzToken most)
{
  PzGrid *grid = pz_grid_new (width, height);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_rng_chance (rng, 70))
      grid->cells[cell] = (PzToken) pz_rng_between (rng, least, most);
  return grid;
}

static PzPuzzle *
random_akari (PzRng *rng, guint width, guint height)
{
  g_autoptr (PzGrid) grid = random_grid (rng, width, height, PZ_AKARI_WALL, pz_akari_clue (4));
  PzPuzzle *puzzle = pz_puzzle_new (&pz_akari_kind, grid);

  pz_akari_writable (puzzle)->goal = pz_rng_below (rng, PZ_AKARI_N_GOALS);
  pz_akari_writable (puzzle)->stated_par = (int) pz_rng_below (rng, 4) - 1;
  if (pz_rng_chance (rng, 50))
    puzzle->solution = random_grid (rng, width, height, PZ_AKARI_BULB, PZ_AKARI_BULB);
  return puzzle;
}

static PzPuzzle *
random_math (PzRng *rng, guint width, guint height)
{
  g_autoptr (PzGrid) grid = random_grid (rng, width, height, PZ_MATH_BLANK, pz_math_number (12));
  PzMath *math = pz_math_writable (pz_puzzle_new (&pz_math_kind, grid));

  math->rules.order = pz_rng_below (rng, PZ_MATH_N_ORDERS);
  math->rules.results = pz_rng_below (rng, PZ_MATH_N_RESULTS);
  math->rules.max = pz_rng_between (rng, 1, PZ_MATH_MAX_NUMBER);
  math->rules.operators = pz_rng_below (rng, 1U << 11) << PZ_MATH_FIRST_OPERATOR;
  if (pz_rng_chance (rng, 50))
    math->puzzle.solution = random_grid (rng, width, height, PZ_MATH_BLANK, pz_math_number (12));
  if (pz_rng_chance (rng, 70))
    math->tray = pz_tokens_new ();
  while (math->tray != NULL && pz_rng_chance (rng, 70))
    {
      const PzToken tile = (PzToken) pz_rng_between (rng, PZ_MATH_ADD, pz_math_number (30));

      g_array_append_val (math->tray, tile);
    }
  return &math->puzzle;
}

static PzBoard *
random_board (PzRng *rng)
{
  const guint width = pz_rng_between (rng, 1, 9);
  const guint height = pz_rng_between (rng, 1, 9);
  g_autoptr (PzPuzzle) puzzle = pz_rng_chance (rng, 50) ? random_akari (rng, width, height)
                                                        : random_math (rng, width, height);
  g_autofree char *unknown = random_text (rng);
  PzBoard *board = pz_board_new (puzzle);

  board->id = random_text (rng);
  board->notes = random_text (rng);
  board->role = pz_rng_below (rng, PZ_N_ROLES);
  board->draft = pz_rng_chance (rng, 50);
  board->effort = pz_rng_between (rng, 1, PZ_MAX_EFFORT);
  pz_members_set (&board->members, unknown, "{\"a\":\n[1.10, null]}");
  return board;
}

static void
assert_json_glib_reads_notes (const char *text, const char *notes)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "`", '"');
  g_autoptr (JsonNode) root = json_from_string (json, NULL);
  JsonArray *boards = json_object_get_array_member (json_node_get_object (root), "boards");

  g_assert_cmpstr (
      json_object_get_string_member (json_array_get_object_element (boards, 0), "notes"), ==,
      notes);
}

static void
test_round_trip (void)
{
  for (guint seed = 0; seed < 2000; seed++)
    {
      PzRng rng = pz_rng_seeded (seed);
      g_autoptr (PzBoard) board = random_board (&rng);
      g_autoptr (PzPack) pack = pz_pack_new ();
      g_autoptr (PzPack) read = NULL;
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;

      pz_pack_add (pack, board);
      first = write_text (pack);
      read = read_sound_text (first);
      second = write_text (read);
      g_assert_cmpstr (first, ==, second);
      g_assert_true (pz_board_checks_alike (board, pz_pack_board (read, 0)));
      g_assert_cmpstr (board->notes, ==, pz_pack_board (read, 0)->notes);
      assert_json_glib_reads_notes (first, board->notes);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pack/layout", test_layout);
  g_test_add_func ("/pack/other-spellings", test_other_spellings);
  g_test_add_func ("/pack/exact-name-wins", test_exact_name_wins);
  g_test_add_func ("/pack/refusals", test_refusals);
  g_test_add_func ("/pack/every-cut-is-refused", test_every_cut_is_refused);
  g_test_add_func ("/pack/limits", test_limits);
  g_test_add_func ("/pack/nesting-limit", test_nesting_limit);
  g_test_add_func ("/pack/writer-refuses-what-reader-would", test_writer_refuses_what_reader_would);
  g_test_add_func ("/pack/unreadable-board-stays-in-place", test_unreadable_board_stays_in_place);
  g_test_add_func ("/pack/round-trip", test_round_trip);
  return g_test_run ();
}
