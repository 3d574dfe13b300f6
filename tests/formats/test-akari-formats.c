#include "support/imports.h"

#define BOARD "1...#|.#..2|..0.#"
#define LINK "https://puzz.link/p?akari/5/3/bg.g.hc5."
#define ID "5x3:1cBaBb2b0aB"
#define PZPR_ROWS "1 . . . - \n. - . . 2 \n. . 0 . - \n"
#define PZPR "pzprv3\nlightup\n3\n5\n" PZPR_ROWS
#define TICKS "- . . . . \n. . . . . \n. . . . . \n"
#define SAVE_HEAD "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"
#define SAVE                                                                                      \
  SAVE_HEAD "GAME    :8:Light Up\nPARAMS  :10:7x7b20s4d0\nCPARAMS :10:5x3b20s0d0\nSEED    :1:7\n" \
            "DESC    :11:1cBaBb2b0aB\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :4:L1,0\n"

static const ImportCase links[] = {
  { LINK, BOARD },
  { LINK "/", BOARD },
  { "http://pzv.jp/p.html?lightup_play/5/3/bg.g.hc5./", BOARD },
  { "example.org/p?bijutsukan_edit/x/5/3/bg.g.hc5.", BOARD },
  { "HTTPS://PUZZ.LINK/P?AKARI/5/3/BG.G.HC5.", BOARD },
  { "https://puzz.link/p?akari%2f5%2F3%2Fbg%2Eg.hc5.", BOARD },
  { "https://example.org/go?to=https%3A%2F%2Fpuzz.link%2Fp%3Fakari%2F5%2F3%2Fbg.g.hc5.&x=1",
    BOARD },
  { LINK "&utm_source=chat", BOARD },
  { LINK "/#top", BOARD },
  { "100% fair: " LINK ". Enjoy!", BOARD },
  { "Try it (" LINK "), or <" LINK "/>!", BOARD },
  { "[" LINK "](" LINK ")", BOARD },
  { "Lanterns," LINK ",easy", BOARD },
  { "Two:\n1. " LINK "\n\n2. puzz.link/p?akari/2/1/g.\n", BOARD " & .#" },
  { "puzz.link/p?akari/2/2/ia", "..|.0" },
  { "puzz.link/p?akari/3/1/g4g", ".4." },
  { "See https://example.org/p?id=3 and " LINK, BOARD },
};

static const ImportCase doubtful_links[] = {
  { "puzz.link/p?akari/5/3/bg.g.hc5", "1...#|.#..2|..0.. !" },
  { "(puzz.link/p?akari/5/3/bg.g.hc5)", "1...#|.#..2|..0.. !" },
  { "puzz.link/p?akari/2/2", "..|.. !" },
  { "puzz.link/p?akari/v:/5/3/bg.g.hc5./", BOARD " !" },
  { "puzz.link/p?akari/v:/2/2/j\n" LINK, "..|.. ! & " BOARD },
};

static const ImportCase bad_links[] = {
  { LINK "g", "1:40 There are more cells than fit a board of 5×3" },
  { LINK ".g/", "1:40 There are more cells…" },
  { "puzz.link/p?akari/2/2/k", "1:23 There are more cells…" },
  { "puzz.link/p?akari/2/2/gfg", "1:24 “f” is not an Akari cell" },
  { "é puzz.link/p?akari%2F2%2F2%2Fg-h", "1:32 “-”…" },
  { "puzz.link/p?slither/2/2/g", "1:13 This is a “slither” puzzle…" },
  { "puzz.link/p?akari/5", "1:20 The link lacks…" },
  { "puzz.link/p?akari/0/3/", "1:19 There must be at least…" },
  { "puzz.link/p?akari/129/3/z", "1:19 …the limit for Akari is 128…" },
  { "puzz.link/p?akari/4294967298/2/j", "1:19 …the limit…" },
  { LINK "\npuzz.link/p?akari/v:/2/2/z\n" LINK, BOARD " & " BOARD " & 2:26 …" },
};

static const ImportCase game_ids[] = {
  { ID, BOARD },
  { "5X3B20S4D2:1cBaBb2b0aB", BOARD },
  { "Game ID: " ID ".", BOARD },
  { "https://example.org/puzzles/js/lightup.html#5x3%3A1cBaBb2b0aB", BOARD },
  { "https://example.org/#" ID, BOARD },
  { ID "\n2x2:d\n", BOARD " & ..|.." },
  { "14x2:zaB", "..............|.............#" },
  { "5x3:1cBaBb2b0a", "1:15 The game ID is too short: it gives 14 of the board’s 15 cells" },
  { ID "a", "1:16 There are more cells…" },
  { "2x2:a5b", "1:6 “5” is not an Akari clue…" },
  { "2x2:aCb", "1:6 “C”…" },
  { "200x2:z", "1:1 …the limit…" },
  { "10x10b20s2d1#12345", "1:1 This is a random seed…Copy the game ID…" },
  { "10x10#12345", "1:1 This is a random seed…" },
  { "https://example.org/js/lightup.html#7x7b20s4d0%23912", "1:37 This is a random seed…" },
  { "https://example.org/js/range.html#2x2:a2b", "1:35 This is a “range” puzzle…" },
};

static const ImportCase saved_games[] = {
  { SAVE, BOARD },
  { SAVE "\n" SAVE, BOARD " & " BOARD },
  { SAVE_HEAD "game    :8:light up\n\ncparams :3:2x2  \ndesc    :3:aBb\n", ".#|.." },
  { SAVE_HEAD "GAME    :5:Mines\n", "3:12 This is a “Mines” puzzle…" },
  { SAVE_HEAD "GAME    :8:Light Up\nPARAMS  :3:2x2\nDESC    :1:d\n", "…has no CPARAMS record" },
  { SAVE_HEAD "GAME    :8:Light Up\nCPARAMS :3:2x2\nDESC    :3:aB", "5:12 …is damaged…" },
  { SAVE_HEAD "GAME    :8:Light Up\nCPARAMS :3:2x2\nDESC    :2:aB", "5:14 …too short…" },
};

static const ImportCase pzprv3_files[] = {
  { PZPR, BOARD },
  { "PZPRV3.1\nAkari\n\n3\n5\n1 # + . -\n. - # . 2\n+ . 0 . -", BOARD },
  { "pzprv3/lightup/3/5/1 . . . - /. - . . 2 /. . 0 . - /", BOARD },
  { PZPR TICKS, BOARD },
  { PZPR "\n" TICKS, BOARD },
  { PZPR TICKS "info:{\n \"metadata\": {\n  \"source\": \"" LINK "\"\n }\n}\n", BOARD },
  { PZPR PZPR "\n" PZPR TICKS ID, BOARD " & " BOARD " & " BOARD " & " BOARD },
  { PZPR "\n.1\n#.\n", BOARD " & .1|#." },
  { PZPR ". . 1 . . \n", BOARD " !" },
  { PZPR "info:{\n \"variant\": true\n}\n", BOARD " !" },
  { "pzprv3\nnurikabe\n1\n2\n. 1 \n", "2:1 This is a “nurikabe” puzzle…" },
  { "pzprv3\nlightup\n4\n5\n" PZPR_ROWS, "7:10 The file ends before the board does" },
  { "pzprv3\nlightup\n3\n4\n" PZPR_ROWS, "5:10 Row 1 has 5 cells, but the grid is 4 wide" },
  { "pzprv3\nlightup\n3 5\n" PZPR_ROWS, "3:3 The number of rows…" },
  { "pzprv3\nlightup\n2\n2\n. 7 \n. . \n" PZPR, BOARD " & 5:3 “7” is not an Akari clue…" },
  { "pzprv3\nlightup\n99999\n99999\n", "4:6 …the limit…" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_IMPORT_TEST ("/puzzlink/is-found-however-it-is-pasted", links);
  ADD_IMPORT_TEST ("/puzzlink/warns-where-it-may-be-damaged", doubtful_links);
  ADD_IMPORT_TEST ("/puzzlink/is-refused-at-its-fault", bad_links);
  ADD_IMPORT_TEST ("/light-up/game-ids", game_ids);
  ADD_IMPORT_TEST ("/light-up/saved-games", saved_games);
  ADD_IMPORT_TEST ("/pzprv3/files", pzprv3_files);
  return g_test_run ();
}
