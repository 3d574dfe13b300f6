#include "kinds/mathmaster/edit.h"

#include "kinds/mathmaster/tiles.h"

PzPuzzle *
pz_math_write (const PzPuzzle *puzzle, PzCell cell, PzToken token)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);
  g_autoptr (PzGrid) answer = pz_grid_copy (pz_edit_answer (puzzle));

  if (token != PZ_MATH_BLANK)
    answer->cells[cell] = token;
  else if (grid->cells[cell] != PZ_MATH_BLANK)
    answer->cells[cell] = grid->cells[cell];
  if (grid->cells[cell] != PZ_MATH_BLANK || !pz_math_is_face (token))
    grid->cells[cell] = token;
  return puzzle->kind->redraw (puzzle, grid, answer);
}

PzPuzzle *
pz_math_hide (const PzPuzzle *puzzle, PzRegion region)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);
  g_autoptr (PzGrid) answer = pz_grid_copy (pz_edit_answer (puzzle));

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_region_contains (region, grid, cell) && pz_math_is_face (grid->cells[cell]))
      {
        answer->cells[cell] = grid->cells[cell];
        grid->cells[cell] = PZ_MATH_BLANK;
      }
  return puzzle->kind->redraw (puzzle, grid, answer);
}

PzPuzzle *
pz_math_reveal (const PzPuzzle *puzzle, PzRegion region)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);
  const PzGrid *answer = pz_edit_answer (puzzle);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_region_contains (region, grid, cell) && grid->cells[cell] == PZ_MATH_BLANK
        && pz_math_is_face (answer->cells[cell]))
      grid->cells[cell] = answer->cells[cell];
  return puzzle->kind->redraw (puzzle, grid, puzzle->solution);
}

PzPuzzle *
pz_math_intend (const PzPuzzle *puzzle, const PzGrid *answer)
{
  PzPuzzle *edited = pz_puzzle_copy (puzzle);

  pz_puzzle_set_solution (edited, answer);
  return edited;
}

PzPuzzle *
pz_math_add_decoy (const PzPuzzle *puzzle, PzToken face)
{
  PzPuzzle *edited = pz_puzzle_copy (puzzle);
  GArray *tray = pz_math_writable (edited)->tray;

  if (tray != NULL && tray->len < PZ_MATH_MAX_TILES)
    {
      g_array_append_val (tray, face);
      pz_math_sort_faces (tray);
    }
  return edited;
}

PzPuzzle *
pz_math_remove_decoy (const PzPuzzle *puzzle, PzToken face)
{
  g_autoptr (GArray) decoys = pz_math_tiles_left (puzzle, puzzle->solution);
  g_autoptr (GArray) taken = pz_tokens_new ();

  if (pz_math_tiles_count (decoys, face) == 0)
    return pz_puzzle_ref (puzzle);
  return pz_math_without_tiles (puzzle, g_array_append_val (taken, face));
}

PzPuzzle *
pz_math_with_tray (const PzPuzzle *puzzle, gboolean tray)
{
  PzPuzzle *edited = pz_puzzle_copy (puzzle);
  PzMath *math = pz_math_writable (edited);

  if (!tray)
    g_clear_pointer (&math->tray, g_array_unref);
  else if (math->tray == NULL)
    math->tray = pz_math_tiles_used (puzzle, pz_edit_answer (puzzle));
  return edited;
}

PzPuzzle *
pz_math_with_rules (const PzPuzzle *puzzle, const PzMathRules *rules)
{
  PzPuzzle *edited = pz_puzzle_copy (puzzle);

  pz_math_writable (edited)->rules = *rules;
  return edited;
}

PzPuzzle *
pz_math_with_other_order (const PzPuzzle *puzzle)
{
  PzMathRules rules = pz_math (puzzle)->rules;

  rules.order =
      rules.order == PZ_MATH_ORDER_STANDARD ? PZ_MATH_ORDER_LEFT_TO_RIGHT : PZ_MATH_ORDER_STANDARD;
  return pz_math_with_rules (puzzle, &rules);
}
