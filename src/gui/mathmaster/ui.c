#include "gui/mathmaster/ui.h"

#include "gui/mathmaster/assistant.h"
#include "gui/mathmaster/recipe.h"
#include "kinds/mathmaster/puzzle.h"

/* PLACEHOLDER */
static PzPuzzle *
new_puzzle (void)
{
  g_autoptr (PzGrid) grid = pz_grid_new (7, 7);

  return pz_puzzle_new (&pz_math_kind, grid);
}

const PzKindUi pz_math_ui = {
  .kind = &pz_math_kind,
  .new_puzzle = new_puzzle,
  .rules_type = adw_bin_get_type,
  .assistant_type = pz_math_assistant_get_type,
  .recipe_type = pz_math_recipe_get_type,
};
