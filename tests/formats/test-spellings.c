/* Cells, rows and addresses in the forms that people and other programs give them. */
#include "support/imports.h"

static const ImportCase underscores[] = {
  { "___\n.1.\n..#\n___\n", "...|.1.|..#|..." },
  { "___\n___\n_1_\n", "...|...|.1." },
  { "_,_,1\n_,#,_\n", "..1|.#." },
  { "Intro\n___\n.1.\n..#\n", "«Intro» .1.|..#" },
  { ".1.\n..#\n________\n2..\n...\n", ".1.|..# & 2..|..." },
  { ".1.\n___\n..#\n", ".1.|...|..# !" },
  { ".1.\n..#\n***\n2..\n...\n", ".1.|..# & 2..|..." },
};

static const ImportCase quoted_line_breaks[] = {
  { "\"First\nlight\",,,\n2,.,.,.\n.,.,#,.\n", "«First light» 2...|..#." },
  { "\"First\r\nlight\"\r\n2,.\r\n.,7\r\n", "4:3 “7” is not an Akari clue…" },
  { "\"A \"\"good\"\"\none\";;\n2;.;.\n.;.;#\n", "«A \"good\" one» 2..|..#" },
  { "\"Unclosed\n2..\n..#\n", "«\"Unclosed» 2..|..#" },
};

static const ImportCase full_width[] = {
  { "１２,＋,？,＝,１７\ntray,５,4\n", "12 + ? = 17 [5 4]" },
  { "Ｌｅｖｅｌ\n２．．\n．．＃\n", "«Ｌｅｖｅｌ» 2..|..#" },
  { "{\"grid\": [\"１ ＋ ？ ＝ ３\"]}", "1 + ? = 3" },
  { "5² + ? = 30\n", "1:1 “5²” is not a MathMaster cell…" },
};

static const ImportCase json_cells[] = {
  { "{\"grid\": [\"x.X\", \"-b_\"]}", "#.#|.#." },
  { "{\"grid\": [[\"x\", \"-\"], [1, \"\"]]}", "#.|1." },
};

static const ImportCase addresses[] = {
  { "https://puzz.link/p?type=player&akari/4/3/ci.k/", "2...|..#.|...." },
  { "https://puzz.link/p?a=1&type=editor&pzprv3/lightup/2/2/2%20.%20/.%20-%20/", "2.|.#" },
  { "https://puzz.link/p?pzprv3.1/lightup/1/2/2%20.%20/info:{/%20%22variant%22:%20true/}", "2. !" },
  { "https://puzz.link/p?pzprv3/lightup/2/2/2%20.%20/", "1:… The file ends before the board does" },
  { "pzprv3\nlightup\n2\n2\n. 1\n. .\nhttp://pzv.jp/p.html?lightup/2/2/gb\n", ".1|.." },
  { "pzprv3\nlightup\n2\n2\n. 1\n. .\nhttp://pzv.jp/p.html?lightup/2/2/gc\n", ".1|.. & .2|.." },
};

static void
test_bulbs_are_a_claimed_solution (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("***\n*4*\n.*.\n", 12);
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (PzPack) pack = pz_read_bytes (bytes, "", NULL, problems);
  const PzPuzzle *puzzle = pz_pack_board (pack, 0)->puzzle;

  g_assert_cmpuint (pz_grid_count (puzzle->grid, PZ_TOKEN_EMPTY), ==, 8);
  g_assert_cmpuint (pz_grid_count (puzzle->solution, PZ_TOKEN_EMPTY), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_IMPORT_TEST ("/spellings/underscores", underscores);
  ADD_IMPORT_TEST ("/spellings/quoted-line-breaks", quoted_line_breaks);
  ADD_IMPORT_TEST ("/spellings/full-width", full_width);
  ADD_IMPORT_TEST ("/spellings/json-cells", json_cells);
  ADD_IMPORT_TEST ("/spellings/addresses", addresses);
  g_test_add_func ("/spellings/bulbs-are-a-claimed-solution", test_bulbs_are_a_claimed_solution);
  return g_test_run ();
}
