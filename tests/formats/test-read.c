#include <string.h>

#include "formats/akari/formats.h"
#include "support/imports.h"
#include "support/puzzles.h"

#define TEXT "Café\n\n6 ÷ ? = 2\ntray: 3\n"
#define OUTCOME "«Café» 6 / ? = 2 [3]"

static void
assert_text (const char *text, const char *outcome)
{
  assert_outcome (text, strlen (text), outcome);
}

static void
test_encodings_and_line_ends (void)
{
  static const char *const charsets[][2] = { { "UTF-8", "" },
                                             { "UTF-8", "\ufeff" },
                                             { "UTF-16LE", "\ufeff" },
                                             { "UTF-16BE", "\ufeff" },
                                             { "Windows-1252", "" } };
  static const char *const line_ends[] = { "\n", "\r\n", "\r", "\r\r\n", "  \r\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (charsets); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (line_ends); j++)
      {
        g_autoptr (GString) text = g_string_prepend (g_string_new (TEXT), charsets[i][1]);
        g_autofree char *bytes = NULL;
        gsize length;

        g_string_replace (text, "\n", line_ends[j], 0);
        bytes = g_convert (text->str, -1, charsets[i][0], "UTF-8", NULL, &length, NULL);
        assert_outcome (bytes, length, OUTCOME);
      }
}

static void
test_what_is_no_text (void)
{
  assert_text ("", "1:1 The file is empty");
  assert_text ("\xef\xbb\xbf \r\n", "1:1 The file is empty");
  assert_text ("PK\x03\x04", "0:0 …Save the sheet as CSV…");
  assert_text ("\xef\xbb\xbf..\r.\xff", "2:2 …no character in UTF-8");
  assert_text ("..\n.\x81", "2:2 …no character in Windows-1252");
  assert_outcome ("..\n\0.", 5, "2:1 This is not text…");
  assert_outcome ("\xff\xfe.\0.\0.", 7, "1:3 …no character in UTF-16LE");
}

static void
test_content_decides (void)
{
  static const struct
  {
    const char *text;
    const PzFormat *format;
    PzAkariGoal goal;
  } cases[] = {
    { "\n {\"kind\": \"akari\", \"grid\": [\".1\", \"..\"]}", &pz_json_format, PZ_AKARI_GOAL_PAR },
    { ".1\n..", &pz_text_format, PZ_AKARI_GOAL_PAR },
    { "puzz.link/p?akari/2/2/gb", &pz_puzzlink_format, PZ_AKARI_GOAL_UNIQUE },
    { "pzprv3/akari/2/2/. 1/. .", &pz_pzprv3_format, PZ_AKARI_GOAL_UNIQUE },
    { "2x2:a1b", &pz_tatham_format, PZ_AKARI_GOAL_UNIQUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].text, strlen (cases[i].text));
      g_autoptr (GPtrArray) problems = pz_problems_new ();
      g_autoptr (PzPuzzle) expected = akari_from_text (".1|..", cases[i].goal);
      PzReadInfo info;
      g_autoptr (PzPack) pack = pz_read_bytes (bytes, "board.csv", &info, problems);

      g_assert_cmpuint (problems->len, ==, 0);
      g_assert_true (info.format == cases[i].format);
      g_assert_true (pz_puzzle_equal (pz_pack_board (pack, 0)->puzzle, expected));
      g_assert_nonnull (pz_pack_board (pack, 0)->id);
    }
}

static void
test_json_is_never_read_as_a_grid (void)
{
  assert_text ("// easy\n{\"grid\": [\n\"..1\",\n\"...\"\n]}", "1:1 …");
  assert_text ("```json\n{\"kind\": \"akari\", \"grid\": [\n\"..1\"\n]}\n```\n", "..1");
}

static void
assert_repeated (const char *head, const char *piece, guint count, const char *outcome)
{
  g_autoptr (GString) text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    g_string_append (text, piece);
  assert_text (text->str, outcome);
}

static void
test_limits (void)
{
  g_autofree char *huge = g_strnfill (PZ_MAX_FILE_SIZE + 1, '.');

  assert_outcome (huge, PZ_MAX_FILE_SIZE + 1, "0:0 The file is larger than the limit of 64…");
  memset (huge, '\x80', PZ_MAX_FILE_SIZE);
  assert_outcome (huge, PZ_MAX_FILE_SIZE / 3 + 1, "0:0 In UTF-8, the file is larger than the…");
  assert_repeated ("", ".", PZ_AKARI_MAX_SIDE, ".…");
  assert_repeated ("", ".", PZ_AKARI_MAX_SIDE + 1, "1:1 …the limit for Akari is 128…");
  assert_repeated ("Tall\n128 2\n", "..\n", PZ_AKARI_MAX_SIDE, "«Tall» ..|…");
  assert_repeated ("Tall\n----\n128 2\n", "..\n", 1000, "4:1 …the limit for Akari is 128…");
  assert_repeated ("= 1\n", "1 1\n", PZ_MATH_MAX_SIDE, "1:1 …the limit for MathMaster is 63…");
  assert_repeated ("? = 1\ntray", " 1", PZ_MATH_MAX_TILES, "? = 1 [1 …]");
  assert_repeated ("? = 1\ntray", " 1", PZ_MATH_MAX_TILES + 1, "2:8198 …the limit of 4096");
  assert_repeated ("", "2x2:d\n", PZ_MAX_BOARDS + 1, "0:0 …more boards than the limit…");
  assert_repeated ("", ".#\n..\n\n", PZ_MAX_BOARDS + 1, "0:0 …more boards than the limit…");
  assert_repeated ("", "2x2:z ", PZ_MAX_BOARDS + 1, "0:0 …more boards than the limit…");
  assert_repeated ("", "p?akari/128/128/\n", 2000, "0:0 …more cells than the limit…");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/read/any-encoding-and-line-end", test_encodings_and_line_ends);
  g_test_add_func ("/read/what-is-no-text-is-refused", test_what_is_no_text);
  g_test_add_func ("/read/the-content-decides-the-format", test_content_decides);
  g_test_add_func ("/read/json-is-never-read-as-a-grid", test_json_is_never_read_as_a_grid);
  g_test_add_func ("/read/limits-are-named", test_limits);
  return g_test_run ();
}
