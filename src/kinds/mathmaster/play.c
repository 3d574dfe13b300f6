/* Judging and helping a player. A position is the grid with some of its blanks filled. */

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/play.h"
#include "core/text.h"
#include "kinds/mathmaster/deduce.h"
#include "kinds/mathmaster/parts.h"
#include "kinds/mathmaster/shape.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/verify.h"

/* The cells in which the player has put something other than what @answer has. */
static GArray *
find_departures (const PzGrid *position, const PzGrid *answer)
{
  GArray *cells = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (position); cell++)
    if (position->cells[cell] != PZ_MATH_BLANK && position->cells[cell] != answer->cells[cell])
      g_array_append_val (cells, cell);
  return cells;
}

/* With one answer, every departure from it is wrong. With several, a departure may lead to another,
 * so it is wrong only once it breaks a rule. */
static GArray *
find_mistakes (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *position)
{
  GArray *mistakes = find_departures (position, report->solution);
  g_autoptr (PzMathShape) shape = NULL;
  g_autoptr (GArray) missing = NULL;

  if (report->solutions == PZ_SOLUTIONS_ONE)
    return mistakes;

  shape = pz_math_shape_new (puzzle->grid);
  missing = pz_math_tiles_missing (puzzle, position);
  for (guint i = mistakes->len; i-- > 0;)
    {
      const PzCell cell = g_array_index (mistakes, PzCell, i);
      const PzMathBlank *blank = &shape->blanks[shape->blank_at[cell]];
      gboolean wrong = !pz_math_blank_takes (blank, position->cells[cell])
                       || pz_math_tiles_count (missing, position->cells[cell]) > 0;

      for (guint j = 0; j < blank->n_equations; j++)
        wrong |= pz_math_equation_is_false (&shape->equations[blank->equations[j]], position,
                                            &pz_math (puzzle)->rules);
      if (!wrong)
        g_array_remove_index (mistakes, i);
    }
  return mistakes;
}

static PzOverlay *
judge (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *position)
{
  const guint blanks = pz_grid_count (puzzle->grid, PZ_MATH_BLANK);
  g_autoptr (GArray) mistakes = find_mistakes (puzzle, report, position);
  g_autofree char *status = NULL;

  if (pz_math_verify (puzzle, position))
    return pz_overlay_new (pz_grid_equal (position, report->solution)
                               ? _ ("Solved")
                               : _ ("Solved, with another answer"),
                           PZ_TONE_GOOD, position, mistakes);

  if (mistakes->len > 0)
    status = g_strdup_printf (ngettext ("%u tile is wrong", "%u tiles are wrong", mistakes->len),
                              mistakes->len);
  else
    status = g_strdup_printf (ngettext ("%u of %u blank filled", "%u of %u blanks filled", blanks),
                              blanks - pz_grid_count (position, PZ_MATH_BLANK), blanks);
  return pz_overlay_new (status, mistakes->len > 0 ? PZ_TONE_ERROR : PZ_TONE_NEUTRAL, position,
                         mistakes);
}

static PzOverlay *
point_at_mistake (const PzGrid *position, PzCell cell)
{
  g_autofree char *face = pz_math_label (position->cells[cell]);
  g_autofree char *place = pz_text_place (position, cell);
  /* Translators: a number or operator, then a place. */
  g_autofree char *caption = g_strdup_printf (_ ("Take back the %s at %s."), face, place);

  return pz_overlay_new_at (caption, PZ_TONE_WARNING, position, cell);
}

/* Lights a tile and its cell. @step is what forces the move, or NULL. */
static PzOverlay *
point_at_move (const PzGrid *position, PzMove move, const PzStep *step)
{
  g_autofree char *face = pz_math_label (move.token);
  g_autofree char *place = pz_text_place (position, move.cell);
  /* Translators: a number or operator, then a place. */
  g_autofree char *order = g_strdup_printf (_ ("Put %s at %s."), face, place);
  PzOverlay *overlay = pz_overlay_new_at (step != NULL ? step->sentence : order, PZ_TONE_NEUTRAL,
                                          position, move.cell);

  overlay->tiles = g_array_append_vals (pz_tokens_new (), &move.token, 1);
  if (step != NULL)
    overlay->reasons = g_array_ref (step->reasons);
  return overlay;
}

/* The next move in @rest, the puzzle that is left; @report is its own, and has a solution. */
static PzOverlay *
find_next_move (const PzPuzzle *rest, const PzReport *report, const PzBudget *budget)
{
  g_autoptr (PzPath) path = pz_math_deduce (rest, report, budget);
  PzCell cell = 0;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (path->steps, i);

      if (step->moves->len > 0)
        return point_at_move (rest->grid, g_array_index (step->moves, PzMove, 0), step);
    }

  while (rest->grid->cells[cell] != PZ_MATH_BLANK)
    cell++;
  return point_at_move (rest->grid, (PzMove){ cell, report->solution->cells[cell] }, NULL);
}

static PzOverlay *
hint (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *position,
      const PzBudget *budget)
{
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (GArray) mistakes = find_mistakes (puzzle, report, position);
  g_autoptr (GArray) departures = find_departures (position, report->solution);
  g_autoptr (GArray) tiles = pz_math_tiles_left (puzzle, position);
  g_autoptr (PzPuzzle) rest = NULL;
  g_autoptr (PzReport) completions = NULL;

  if (mistakes->len > 0)
    return point_at_mistake (position, g_array_index (mistakes, PzCell, 0));
  if (pz_grid_count (position, PZ_MATH_BLANK) == 0)
    return NULL;

  rest =
      pz_math (puzzle)->tray != NULL ? pz_math_with_tiles (puzzle, tiles) : pz_puzzle_copy (puzzle);
  pz_grid_replace (&rest->grid, position);
  pz_grid_replace (&rest->solution, departures->len == 0 ? report->solution : NULL);
  completions = pz_check_puzzle (rest, &silent, NULL);
  if (completions == NULL)
    return NULL;
  if (completions->solution == NULL)
    return point_at_mistake (position, g_array_index (departures, PzCell, 0));
  return find_next_move (rest, completions, &silent);
}

const PzPlayRules pz_math_play_rules = { .judge = judge,
                                         .hint = hint,
                                         .page = &pz_math_page_rules };
