#include "gui/akari/ui.h"

#include <glib/gi18n.h>

#include "gui/akari/assistant.h"
#include "gui/akari/generator-form.h"
#include "gui/akari/player.h"
#include "gui/akari/rules.h"
#include "gui/akari/tools.h"
#include "kinds/akari/puzzle.h"

#define NEW_SIDE 7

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
  .tools_type = pz_akari_tools_get_type,
  .player_type = pz_akari_player_get_type,
  .rules_type = pz_akari_rules_get_type,
  .assistant_type = pz_akari_assistant_get_type,
  .form_type = pz_akari_generator_form_get_type,
};
