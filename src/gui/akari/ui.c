#include "gui/akari/ui.h"

#include <glib/gi18n.h>

#include "gui/akari/layers.h"
#include "kinds/akari/puzzle.h"

#define NEW_SIDE 7

static const PzShortcut shortcuts[] = {
  { N_ ("Drawing Akari") },
  { N_ ("Use the tool"), "space" },
  { N_ ("Clue"), "0...4" },
  { N_ ("Wall"), "numbersign" },
  { N_ ("White cell"), "period" },
  { N_ ("Wall, Erase or Select tool"), "w e s" },
  { N_ ("Clue tool"), "<Alt>0...4" },
  { N_ ("Symmetry"), "n m b h q" },
  { N_ ("Show the solution"), "l" },
  { N_ ("Turn"), "<Control>bracketleft bracketright" },
  { N_ ("Mirror"), "<Control>m <Control><Shift>m" },

  { N_ ("Playing Akari") },
  { N_ ("Bulb"), "space" },
  { N_ ("Mark"), "x" },
  { NULL },
};

static PzPuzzle *
new_puzzle (void)
{
  g_autoptr (PzGrid) grid = pz_grid_new (NEW_SIDE, NEW_SIDE);

  return pz_puzzle_new (&pz_akari_kind, grid);
}

const PzKindUi pz_akari_ui = {
  .kind = &pz_akari_kind,
  .new_puzzle = new_puzzle,
  .how_to_play =
      N_ ("Light every white cell. No bulb may shine on another, and a clue counts the bulbs "
          "beside it.\n\n"
          "Click or press Space for a bulb. Right-click or press X to mark a cell that has none."),
  .shortcuts = shortcuts,
  .layers = pz_akari_layers,
  .assistance = &pz_akari_assistance,
  .word_verdict = pz_akari_word_verdict,
  .tools_type = pz_akari_tools_get_type,
  .player_type = pz_akari_player_get_type,
  .rules_type = pz_akari_rules_get_type,
  .form_type = pz_akari_generator_form_get_type,
};
