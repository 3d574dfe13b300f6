#include "support/imports.h"

#define AKARI "1...#|.#..2|..0.."
#define ROWS "1...#\n.#..2\n..0..\n"
#define SHEET "1,,,,#\n,#,,,2\n,,0,,\n"
#define MATH "? * 4 = 20|+ . - . .|7 . ? . .|= . = . .|? . 1 . ."
#define MATH_ROWS "? * 4 = 20\n+ . - . .\n7 . ? . .\n= . = . .\n? . 1 . .\n"
#define MATH_SHEET "?,*,4,=,20\n+,,-,,\n7,,?,,\n=,,=,,\n?,,1,,\n"
#define TRAY " [3 5 12]"

static const ImportCase delimiters[] = {
  { ROWS, AKARI },
  { "1...#\n.#..2\n..0..", AKARI },
  { "1---x\n-X--2\n--0--\n", AKARI },
  { "1...B\n.b..2\n..0..\n", AKARI },
  { "1 . . . #\n. # . . 2\n. . 0 . .\n", AKARI },
  { "  1  .  .  .  #\n  .  #  .  .  2\n  .  .  0  .  .\n", AKARI },
  { "\t1...#\t\n\t.#..2\t\n\t..0..\t\n", AKARI },
  { "1…#\n.#..2\n..0..\n", AKARI },
  { "1\u00a0.\u00a0.\u00a0.\u00a0#\n. # . . 2\u200b\n. . 0 . .\n", AKARI },
  { "```text\n" ROWS "```\n", AKARI },
  { "\"1...#\"\n\".#..2\"\n\"..0..\"\n", AKARI },
  { "1...#,,\n.#..2,,\n..0..,,\n", AKARI },
  { SHEET, AKARI },
  { "1;;;;#\n;#;;;2\n;;0;;\n", AKARI },
  { "1\t\t\t\t#\n\t#\t\t\t2\n\t\t0\t\t\n", AKARI },
  { "1, , , , #\n , #, , , 2\n , , 0, , \n", AKARI },
  { "\"1\",\"\",\"\",\"\",\"#\"\n\"\",\"#\",\"\",\"\",\"2\"\n\"\",\"\",\"0\",\"\",\"\"\n", AKARI },
  { "1,.,.,.,#,\n.,#,.,.,2,\n.,.,0,.,.,\n", AKARI },
  { "sep=;\n1.0;;;;#\n;#;;;2,0\n;;0;;\n", AKARI },
  { "....", "...." },
  { ".\n#\n2\n", ".|#|2" },
  { "1x2#0\n.....\n", "1#2#0|....." },
  { MATH_ROWS, MATH },
  { "_ × 4 = 20\n+ . − . .\n7 . □ . .\n= . = . .\n? . 1 . .\n", MATH },
  { MATH_SHEET, MATH },
  { "?\tX\t4\t'=\t20\n'+\t\t–\n7\t\t?\n'=\t\t'=\n?\t\t1\n", MATH },
  { "12\nGCD\n8\n=\n?\n", "12|gcd|8|=|?" },
};

static const ImportCase titles[] = {
  { "Lanterns\n" ROWS, "«Lanterns» " AKARI },
  { "\n\nLanterns  \n\n\n" ROWS "\n\n", "«Lanterns» " AKARI },
  { "Intro\n" ROWS, "«Intro» " AKARI },
  { "Box 12\n" ROWS, "«Box 12» " AKARI },
  { "Level 3, easy; short\n" ROWS, "«Level 3, easy; short» " AKARI },
  { "Lanterns\nby a friend\n" ROWS, "«Lanterns» " AKARI },
  { "Intro\n-----\n" ROWS, "«Intro» " AKARI },
  { "Lanterns\n========\n\n" ROWS, "«Lanterns» " AKARI },
  { "Lanterns\n--------\n\n" ROWS, "«Lanterns» " AKARI },
  { "Intro\n-----\n-1--x\n", "«Intro» .....|.1..#" },
  { "[Easy] One\n" ROWS, "«[Easy] One» " AKARI },
  { "[Easy, short]\n" ROWS, "«[Easy, short]» " AKARI },
  { "{draft}\n" ROWS, "«{draft}» " AKARI },
  { "첫 번째\n" ROWS, "«첫 번째» " AKARI },
  { "12\n" ROWS, "«12» " AKARI },
  { "2024\n" ROWS, "«2024» " AKARI " !" },
  { "#12\n\n" ROWS, "«#12» " AKARI },
  { "1-3\n" ROWS, "«1-3» " AKARI },
  { "5x3\n" ROWS, "«5x3» " AKARI },
  { "5x3: easy\n" ROWS, "«5x3: easy» " AKARI },
  { "Level 1 - 2\n" MATH_ROWS, "«Level 1 - 2» " MATH },
  { "E = mc\n" ROWS, "«E = mc» " AKARI },
  { "Tray practice\n" MATH_ROWS, "«Tray practice» " MATH },
  { "Lanterns,,,,\n" SHEET, "«Lanterns» " AKARI },
  { "Lanterns\n" SHEET, "«Lanterns» " AKARI },
  { "3\n" SHEET, "«3» " AKARI },
  { "\"Left, \"\"right\"\"\",,,,\n" SHEET, "«Left, \"right\"» " AKARI },
  { "Sums,,,,\n,,,,\n" MATH_SHEET, "«Sums» " MATH },
  { ROWS "Good luck to you!\n", AKARI },
};

static const ImportCase mistakes[] = {
  { "1.o.#\n.#..2\n..0..\n", "1:3 “o” is not an Akari cell" },
  { "1.5.#\n.#..2\n..0..\n", "1:3 “5” is not an Akari clue…" },
  { "One\n1.oo#\n.#..2\n..0..\n", "2:3 “o”…" },
  { "o1...#\n.#..2\n..0..\n", "1:1 “o”…" },
  { "1. .#\n.#..2\n..0..\n", "1:3 “ ”…" },
  { "1.,.#\n.#..2\n..0..\n", "1:3 “,”…" },
  { "1...# top row here\n.#..2\n..0..\n", "1:6 …" },
  { "1..#\n.#..2\n..0..\n", "1:5 Row 1 has 4 cells, but the grid is 5 wide" },
  { "1...#\n.#..2.\n..0..\n", "2:7 Row 2 has 6 cells…" },
  { "1...#\nooooo\n..0..\n", "2:1 “o”…" },
  { "1...#\n.#..2\nooooo\n", "3:1 “o”…" },
  { "1...#\n.#..2 what is this\n..0..\n", "2:6 …" },
  { "1 . o . #\n. # . . 2\n", "1:5 “o”…" },
  { "1. . . #\n. # . . 2\n. . 0 . .\n", "1:1 “1.”…" },
  { ",,q,,\n,#,,,2\n", "1:3 “q”…" },
  { "q,,,,\n,#,,,2\n", "1:1 “q”…" },
  { "1,,,,#\n,12,,,\n", "2:2 “12” is not an Akari clue…" },
  { "1,,,,#\n,wall,,,\n,,0,,\n", "2:2 “wall”…" },
  { "1,,,,#\nabout 0,,,,#\n", "2:1 “about 0”…" },
  { "about 0,,,,#\n1,,,,#\n", "1:1 “about 0”…" },
  { "1,,,,#\nabout 0,,,,\n", "1...# !" },
  { "1...#\nnext comes\n..0..\n.....\n", "1...# ! & «next comes» ..0..|....." },
  { "1,.,.,.,#\n.,#,.,.\n.,.,0,.,.\n", "2:8 Row 2 has 4 cells…" },
  { "? * 4 = 2o\n+ . - . .\n", "1:9 “2o” is not a MathMaster cell…" },
  { "? * 4 = 10000\n", "1:9 “10000”…" },
  { "?;*;4;=;1.000\n", "1:9 “1.000”…" },
  { "?;*;4;=;2,5\n", "1:9 “2,5”…" },
  { "?*4=2o\n", "1:1 “?*4=2o”…" },
  { "? * 4 = 20\n+ . -\n7 . ? . .\n", "2:6 Row 2 has 3 cells…" },
  { "Dear reader,\nthere is no puzzle here.\n", "1:1 No board was found…" },
};

static const ImportCase sizes[] = {
  { "3 5\n" ROWS, AKARI },
  { "Lanterns\n3 5\n" ROWS, "«Lanterns» " AKARI },
  { "Lanterns\n\n3 5\n\n" ROWS, "«Lanterns» " AKARI },
  { "3 5\n1 - - - x\n- x - - 2\n- - 0 - -\n", AKARI },
  { "3,5,,,\n" SHEET, AKARI },
  { "3,5\n" SHEET ",,,,\n,,,,\n", AKARI },
  { "4,5,,,\n,,,,\n" SHEET, ".....|" AKARI },
  { "3 3\n. . .\n. 1 .\n. . .\n", "...|.1.|..." },
  { "1 2\n. .\n. #\n", "12|..|.#" },
  { "2 2\n. .\n. #\n", "..|.# !" },
  { "1,2,,\n,,,#\n,,#,\n", "12..|...#|..#." },
  { "1 2\n12\n", "12" },
  { "5 4\n" ROWS, "1:1 This line gives the size as rows 5, columns 4, but …" },
  { "3 4\n1 - - - x\n- x - - 2\n- - 0 - -\n", "1:1 This line gives the size…" },
  { "3,6,,,\n" SHEET, "1:1 This line gives the size…" },
};

static const ImportCase empty_fields[] = {
  { "1,,,,#\n,,,,\n,,0,,\n", "1...#|.....|..0.." },
  { "1\t\t#\n\t\t\n\t\t\n\t0\t\n", "1.#|...|...|.0." },
  { ",,,,\n" SHEET, ".....|" AKARI " !" },
  { SHEET ",,,,\n", AKARI "|..... !" },
  { "Lanterns,,,,\n,,,,\n" SHEET, "«Lanterns» " AKARI " !" },
  { "Lanterns,,,,\n,,,,\n" SHEET ",,,,\n", "«Lanterns» .....|" AKARI "|..... !" },
  { ",,,,\n,1,.,#,\n,.,.,2,\n,,,,\n", "1.#|..2" },
  { "1,.,#\n,,\n.,.,2\n", "1.#|...|..2 !" },
  { ",,,,,,\n,2,+,?,=,5,\n,,,,,,\n", "2 + ? = 5" },
  { "2,+,?,=,5\n,,,,\n1,+,?,=,5\ntray,3,4\n", "2 + ? = 5|. . . . .|1 + ? = 5 [3 4] !" },
};

static const ImportCase right_edges[] = {
  { "1,,,,#,\n,#,,,2,\n,,0,,,\n", "1...#.|.#..2.|..0... !" },
  { "1,,,\n,,,\n,,#,\n", "1...|....|..#. !" },
  { "1,,,,#\n,#,,,2\n,,0\n", AKARI " !" },
  { "1\n\t#\t\t\t2\n\t\t0\n", "1....|.#..2|..0.. !" },
  { ",1,\n,,\n,,\n,,#\n", ".1.|...|...|..# !" },
  /* Square or symmetric as it stands. */
  { "1,#,\n,,\n,2,\n", "1#.|...|.2." },
  { "1,#\n,,2\n#\n", "1#.|..2|#.." },
  { ",1,,\n,,#,\n", ".1..|..#." },
  { "1,,,#\n,#,2\n", "1..#|.#2." },
  /* Nothing hints at a loss. */
  { ",1,,#\n,#,,\n", ".1.#|.#.." },
  { "1,,,,#\n,#,,,\n,,0\n", "1...#|.#...|..0.." },
  /* A size line settles it. */
  { "3,5,\n1,,,,#,\n,#,,,2,\n,,0,,,\n", AKARI },
  { "3,6\n1,,,,#\n,#,,,2\n,,0\n", "1...#.|.#..2.|..0..." },
  { "3,999\n1,,,,#\n,#,,,2\n,,0\n", "2:1 The board is too large…" },
};

static const ImportCase trays[] = {
  { MATH_ROWS "tray: 3 5 12\n", MATH TRAY },
  { MATH_ROWS "TRAY 3, 5, 12\n", MATH TRAY },
  { MATH_ROWS "Tray = [3,5,12]\n", MATH TRAY },
  { MATH_ROWS "\ntray:3 5 12\n", MATH TRAY },
  { MATH_ROWS "tray:\n3 5\n12\n", MATH TRAY },
  { MATH_ROWS "tray: 3 5\ntray: 12\n", MATH TRAY },
  { "Sums\ntray: 3 5 12\n" MATH_ROWS, "«Sums» " MATH TRAY },
  { MATH_SHEET "tray,3,5,12,\n", MATH TRAY },
  { MATH_SHEET ",,,,\n\"Tray:\",\"3, 5, 12\",,,\n", MATH TRAY },
  { "2,+,?,=,5,,\ntray,1,2,3,4,6,7\n", "2 + ? = 5 [1 2 3 4 6 7]" },
  { "6 ? 2 = 3\ntray: : × mod\n", "6 ? 2 = 3 [/ * %]" },
  { MATH_ROWS "tray:\n", MATH " []" },
  { MATH_ROWS "tray: 3 five 12\n", "6:9 “five” is not a tile…" },
  { MATH_ROWS "tray three\n", "6:6 “three” is not a tile…" },
  { MATH_ROWS "tray: 3 ?\n", "6:9 “?” is not a tile…" },
  { "2;+;?;=;5\ntray;6,5;;;\n", "2:6 “6,5” is not a tile…" },
  { ROWS "\ntray: 3\n", AKARI " & 5:1 This tray belongs to no grid" },
};

static const ImportCase many[] = {
  { ROWS "\n" MATH_ROWS "\n\n" SHEET, AKARI " & " MATH " & " AKARI },
  { "One\n" ROWS "\nTwo\n\n" ROWS, "«One» " AKARI " & «Two» " AKARI },
  { "Level 1\n" ROWS "Level 2\n" ROWS, "«Level 1» " AKARI " & «Level 2» " AKARI },
  { ROWS "\n---\n\n" ROWS, AKARI " & " AKARI },
  { ROWS "\t\n" ROWS, AKARI " & " AKARI },
  { "3 5\n" ROWS "\n3 5\n" ROWS, AKARI " & " AKARI },
  { "One,,,,\n" SHEET ",,,,\nTwo,,,,\n" SHEET, "«One» " AKARI " & «Two» " AKARI },
  { MATH_SHEET ",,,,\n" MATH_SHEET, MATH " & " MATH },
  { MATH_SHEET "tray,3,5,12,\n,,,,\n" MATH_SHEET "tray,1,,,\n", MATH TRAY " & " MATH " [1]" },
  { MATH_ROWS "\ntray: 3 5 12\n" MATH_ROWS, MATH " & " MATH TRAY },
  { "tray: 1\n" MATH_ROWS "\ntray: 2\n\n" MATH_ROWS, MATH " [1] & " MATH " [2]" },
  { ROWS "\n1.7\n...\n\n" ROWS, AKARI " & " AKARI " & 5:3 “7”…" },
  { "1...#\n\n.#..2\n", "1...# ! & .#..2 !" },
  { "1...#\n\n.#..2\n..0..\n", "1...# ! & .#..2|..0.." },
  { ROWS "2x2:a1b\n" ROWS, AKARI " & .1|.. & " AKARI },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_IMPORT_TEST ("/grid-text/cells-may-be-parted-in-any-way", delimiters);
  ADD_IMPORT_TEST ("/grid-text/a-title-is-no-row", titles);
  ADD_IMPORT_TEST ("/grid-text/a-mistyped-row-is-refused-at-its-place", mistakes);
  ADD_IMPORT_TEST ("/grid-text/a-size-line-must-agree", sizes);
  ADD_IMPORT_TEST ("/grid-text/empty-fields-are-cells-or-margins", empty_fields);
  ADD_IMPORT_TEST ("/grid-text/a-doubtful-right-edge-gives-a-warning", right_edges);
  ADD_IMPORT_TEST ("/grid-text/a-tray-line-lists-the-tiles", trays);
  ADD_IMPORT_TEST ("/grid-text/one-text-holds-many-boards", many);
  return g_test_run ();
}
