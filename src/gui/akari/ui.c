#include "gui/akari/ui.h"

#include "gui/akari/assistant.h"
#include "gui/akari/recipe.h"
#include "kinds/akari/puzzle.h"

/* PLACEHOLDER */
static PzPuzzle *
new_puzzle (void)
{
  g_autoptr (PzGrid) grid = pz_grid_new (7, 7);

  return pz_puzzle_new (&pz_akari_kind, grid);
}

const PzKindUi pz_akari_ui = {
  .kind = &pz_akari_kind,
  .new_puzzle = new_puzzle,
  .rules_type = adw_bin_get_type,
  .assistant_type = pz_akari_assistant_get_type,
  .recipe_type = pz_akari_recipe_get_type,
};
