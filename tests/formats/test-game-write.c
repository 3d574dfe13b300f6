/* The bytes that saving gives a game's file, and the changes that it cannot hold. */
#include "core/edit.h"
#include "formats/game/write.h"
#include "formats/read.h"
#include "support/puzzles.h"

typedef struct
{
  const char *text;
  const char *order; /* a digit for each old level; "+" is a new one, "w" the first made wider, */
  const char
      *written; /* and "t" the first with a new title. With "!" before it, this is the error. */
} Case;

#define ONE "['eee', 'e4e', 'eee']"
#define TWO "['2ee', 'eew', 'ee0']"
#define WIDE "['eeee', 'e4ew', 'eeew']"
#define NEW "['1w0', 'eww', 'eww']"

static const Case cases[] = {
  /* Comments go with their levels. */
  { "// akari\nconst L = [\n  // first\n  " ONE ", // easy\n  // second\n  " TWO "\n];\n", "10",
    "// akari\nconst L = [\n  // second\n  " TWO ",\n  // first\n  " ONE " // easy\n];\n" },
  { "// akari\nL = [\r\n\t" ONE ",\r\n\t" TWO ",\r\n]\r\n", "1+",
    "// akari\nL = [\r\n\t" TWO ",\r\n\t" NEW ",\r\n]\r\n" },

  /* A new level counts on, and has its neighbour's other fields. Levels stay in their worlds. */
  { "{'akari': {'count': 2, 'worlds': [{'ls': [{'id': 7, 'm': " ONE
    ", 'tune': 'a'}]}, {'ls': [{'id': 8, 'm': " TWO ", 'tune': 'b'}]}]}}",
    "0+1",
    "{'akari': {'count': 3, 'worlds': [{'ls': [{'id': 7, 'm': " ONE
    ", 'tune': 'a'}, {'id': 9, 'm': " NEW ", 'tune': 'a'}]}, {'ls': [{'id': 8, 'm': " TWO
    ", 'tune': 'b'}]}]}}" },
  { "val AKARI_1 = " ONE ";\nval AKARI_2 = " TWO ";\n", "01+",
    "val AKARI_1 = " ONE ";\nval AKARI_2 = " TWO ";\nval AKARI_3 = " NEW ";\n" },
  { "val AKARI_1 = " ONE ";\nval AKARI_2 = " TWO ";\nplay (AKARI_1, AKARI_2);", "0",
    "!one by one" },

  { "akari[0] = " ONE ";\nakari[1] = " TWO ";\n", "01+",
    "akari[0] = " ONE ";\nakari[1] = " TWO ";\nakari[2] = " NEW ";\n" },
  { "class Akari { A a1() { return " ONE "; } A a2() { return " TWO "; } }", "0+1", "!one by one" },

  /* Markers and dashes stay around each level. */
  { "akari\n\neee\ne4e\neee\n-----\n2ee\neew\nee0\n", "01+",
    "akari\n\neee\ne4e\neee\n-----\n2ee\neew\nee0\n-----\n1w0\neww\neww\n" },
  { "#Start akari\neee\ne4e\neee\n#End\n#Start akari\n2ee\neew\nee0\n#End\n", "1+",
    "#Start akari\n2ee\neew\nee0\n#End\n#Start akari\n1w0\neww\neww\n#End\n" },

  /* The size, the par and the solution follow the grid. */
  { "[{'akari': 1, 'w': 3, 'h': 3, 'par': 3, 'm': ['2ew', 'eew', 'eee'], 'sol': [[0, 1], [1, 0], "
    "[2, 2]]}]",
    "w",
    "[{'akari': 1, 'w': 4, 'h': 3, 'par': 4, 'm': ['2ewe', 'eeww', 'eeew'], 'sol': [[0, 1], [0, "
    "3], [1, 0], [2, 2]]}]" },
  { "const AKARI_SIZE = 3;\nconst L = [" ONE ", " TWO "];", "w1", "!one size" },
  { "const AKARI = [" ONE ", " TWO "];\nconst SOLUTIONS = [[1, 3, 5, 7], [1, 3, 9]];", "w1",
    "const AKARI = [" WIDE ", " TWO "];\nconst SOLUTIONS = [[1, 4, 6, 9], [1, 3, 9]];" },
  { "const AKARI = [" ONE ", " TWO "];\nconst SOLUTIONS = [[1, 3, 5, 7], [1, 3, 9]];", "10",
    "!keeps “SOLUTIONS” apart" },
  { "const AKARI = [" ONE ", " TWO "];\nconst SOLUTIONS = ['a1 b2 c3 d4', 'b1 a2'];", "w1",
    "!“SOLUTIONS” is no solution" },
  { "var akari = new int[3,3] {{9, 9, 9}, {9, 4, 9}, {9, 9, 8}};", "w",
    "var akari = new int[3,4] {{9, 9, 9, 9}, {9, 4, 9, 8}, {9, 9, 8, 8}};" },
  { "akari\n3 3\n 9  9  9\n 9  4  9\n 9  9 -1\n", "w",
    "akari\n3 4\n 9  9  9  9\n 9  4  9 -1\n 9  9 -1 -1\n" },

  /* A title stays text. */
  { "val akari = listOf (L (\"A\", " ONE "), L (\"B\", " TWO "))", "t1",
    "val akari = listOf (L (\"=a(\\\"\\u0024b\\\", \\u003c)\", " ONE "), L (\"B\", " TWO "))" },
  { "final class A { static let akari = [L (\"A\", " ONE "), L (\"B\", " TWO ")] }", "t1",
    "final class A { static let akari = [L (\"=a(\\\"$b\\\", <)\", " ONE "), L (\"B\", " TWO
    ")] }" },
  { "<akari><l name='A' n='3'>d4d</l><l name='B' n='3'>2dBb0</l></akari>", "t1",
    "<akari><l name='=a(&quot;$b&quot;, &lt;)' n='3'>d4d</l><l name='B' n='3'>2dBb0</l></akari>" },
  { "name,size,akari\nOne,3,eeee4eeee\nTwo,3,2eeeewee0\n", "t1",
    "name,size,akari\n\"'=a(\"\"$b\"\", <)\",3,eeee4eeee\nTwo,3,2eeeewee0\n" },
  { "const AKARI = [" ONE ", " TWO "];", "t1", "!“title”" },
};

static PzBoard *
make_board (const PzPack *old, char what)
{
  const PzBoard *first = pz_pack_board (old, 0);
  g_autoptr (PzPuzzle) puzzle = what == 'w' ? pz_edit_resize (first->puzzle, 4, 3)
                                            : akari_from_text ("1#0|.##|.##", PZ_AKARI_GOAL_UNIQUE);
  PzBoard *board;

  if (what == 'w')
    {
      puzzle->grid->cells[7] = puzzle->grid->cells[11] = PZ_AKARI_WALL;
      return pz_board_with_puzzle (first, puzzle);
    }
  if (what != 't')
    return what == '+' ? pz_board_new (puzzle)
                       : pz_board_ref (pz_pack_board (old, (guint) (what - '0')));
  board = pz_board_copy (first);
  g_free (board->title);
  board->title = g_strdup ("=a(\"$b\", <)");
  return board;
}

static char *
save (GBytes *bytes, const char *order, const char *charset)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_auto (PzReadInfo) info = { 0 };
  g_autoptr (PzPack) old = pz_read_bytes (bytes, "", &info, problems);
  g_autoptr (PzPack) edited = pz_pack_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) written = NULL;

  if (info.mapping == NULL)
    return g_strdup ("unread");
  for (const char *what = order; *what != '\0'; what++)
    g_ptr_array_add (edited->boards, make_board (old, *what));
  written = pz_game_write_back (bytes, info.mapping, edited, NULL, &error);
  return written == NULL
             ? g_strconcat ("!", error->message, NULL)
             : g_convert (g_bytes_get_data (written, NULL), (gssize) g_bytes_get_size (written),
                          "UTF-8", charset, NULL, NULL, NULL);
}

static void
test_cases (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *wanted = cases[i].written;
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].text, strlen (cases[i].text));
      g_autofree char *written = save (bytes, cases[i].order, "UTF-8");

      if (*wanted == '!' ? *written != '!' || strstr (written, wanted + 1) == NULL
                         : !g_str_equal (written, wanted))
        {
          g_test_message ("Case %zu gives\n%s\nand not\n%s", i, written, wanted);
          g_test_fail ();
        }
    }
}

static void
test_encodings (void)
{
  static const char *const marks[][2] = { { "UTF-8", "\xef\xbb\xbf" },
                                          { "UTF-16LE", "\xef\xbb\xbf" },
                                          { "UTF-16BE", "\xef\xbb\xbf" },
                                          { "Windows-1252", "" } };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autofree char *text =
          g_strconcat (marks[i][1], "// Café akari\r\nL = [" ONE ", " TWO "]", NULL);
      g_autofree char *wanted =
          g_strconcat (marks[i][1], "// Café akari\r\nL = [" TWO ", " ONE "]", NULL);
      gsize size;
      char *data = g_convert (text, -1, marks[i][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autofree char *written = save (bytes, "10", marks[i][0]);

      g_assert_cmpstr (written, ==, wanted);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-write/only-what-changed-is-replaced", test_cases);
  g_test_add_func ("/game-write/the-encoding-stays", test_encodings);
  return g_test_run ();
}
