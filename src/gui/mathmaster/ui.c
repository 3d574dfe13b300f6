#include "gui/mathmaster/ui.h"

#include <glib/gi18n.h>

#include "gui/mathmaster/tools.h"
#include "kinds/mathmaster/puzzle.h"

#define NEW_SIDE 7

static const PzShortcut shortcuts[] = {
  { N_ ("Drawing MathMaster") },
  { N_ ("Type an equation"), "0...9 plus equal" },
  { N_ ("Other operators"), "percent g l c p d" },
  { N_ ("Blank"), "question" },
  { N_ ("Across or down"), "Return" },
  { N_ ("Take back"), "BackSpace" },
  { N_ ("Hide or reveal"), "h" },
  { N_ ("Add decoys"), "a" },

  { N_ ("Playing MathMaster") },
  { N_ ("Place a tile"), "0...9" },
  { N_ ("Next empty blank"), "Return" },
  { N_ ("Take a tile back"), "Delete" },
  { NULL },
};

static PzPuzzle *
new_puzzle (void)
{
  g_autoptr (PzGrid) grid = pz_grid_new (NEW_SIDE, NEW_SIDE);
  PzPuzzle *puzzle = pz_puzzle_new (&pz_math_kind, grid);

  pz_math_writable (puzzle)->tray = pz_tokens_new ();
  return puzzle;
}

const PzKindUi pz_math_ui = {
  .kind = &pz_math_kind,
  .new_puzzle = new_puzzle,
  .how_to_play = N_ ("Fill the blanks so that every equation is true.\n\n"
                     "Type into a blank, or click or drag a tile. Enter goes to the next blank, "
                     "and Delete or a right-click takes a tile back."),
  .shortcuts = shortcuts,
  .layers = pz_math_layers,
  .assistance = &pz_math_assistance,
  .tools_type = pz_math_tools_get_type,
  .player_type = pz_math_player_get_type,
  .tray_type = pz_math_workbench_get_type,
  .rules_type = pz_math_rules_panel_get_type,
  .form_type = pz_math_generator_form_get_type,
};
