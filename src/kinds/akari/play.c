/* Judges and helps a player of Akari. Beside the grid's own tokens, a position holds PZ_AKARI_BULB
 * and PZ_AKARI_NO_BULB. */

#include <glib/gi18n.h>

#include "core/play.h"
#include "core/text.h"
#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/deduce/sentences.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/verify.h"

/* The player's marks are notes, and no rule sees them. */
static PzGrid *
without_marks (const PzGrid *position)
{
  PzGrid *answer = pz_grid_copy (position);

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    if (answer->cells[cell] == PZ_AKARI_NO_BULB)
      answer->cells[cell] = PZ_AKARI_WHITE;
  return answer;
}

/* A dark cell or a clue that is short is only unfinished. */
static gboolean
is_mistake (const PzGrid *grid, const PzGrid *answer, PzCell cell)
{
  const PzToken token = answer->cells[cell];

  if (pz_akari_is_clue (token))
    return pz_akari_count_beside (answer, cell, PZ_AKARI_BULB) > pz_akari_clue_value (token);
  return token == PZ_AKARI_BULB
         && pz_akari_fault_at (grid, answer, cell) == PZ_AKARI_FAULT_LIT_BULB;
}

static char *
describe_standing (const PzReport *report, guint bulbs, gboolean solved)
{
  const guint par = pz_akari_report (report)->par_upper;

  if (!pz_akari_has_proven_par (report))
    return g_strdup_printf (
        solved ? ngettext ("Solved with %u bulb; the best known is %u",
                           "Solved with %u bulbs; the best known is %u", bulbs)
               : ngettext ("%u bulb, best known %u", "%u bulbs, best known %u", bulbs),
        bulbs, par);
  if (!solved)
    return g_strdup_printf (ngettext ("%u bulb, par %u", "%u bulbs, par %u", bulbs), bulbs, par);
  if (bulbs == par)
    return g_strdup_printf (
        ngettext ("Solved at par, with %u bulb", "Solved at par, with %u bulbs", bulbs), bulbs);
  return g_strdup_printf (
      ngettext ("Solved with %u bulb, but par is %u", "Solved with %u bulbs, but par is %u", bulbs),
      bulbs, par);
}

static PzOverlay *
judge (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *position)
{
  g_autoptr (PzGrid) answer = without_marks (position);
  g_autoptr (GArray) mistakes = pz_cells_new ();
  const gboolean solved = pz_akari_verify (puzzle, answer);
  g_autofree char *status =
      describe_standing (report, pz_grid_count (answer, PZ_AKARI_BULB), solved);
  PzTone tone = solved ? PZ_TONE_GOOD : PZ_TONE_NEUTRAL;

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    if (is_mistake (puzzle->grid, answer, cell))
      {
        g_array_append_val (mistakes, cell);
        tone = PZ_TONE_ERROR;
      }
  return pz_overlay_new (status, tone, position, mistakes);
}

/* Points at a bulb that @target lacks or a mark on one of its bulbs; NULL if there is neither. */
static PzOverlay *
hint_to_take_back (const PzGrid *position, const PzGrid *target)
{
  for (guint token = PZ_AKARI_BULB; token <= PZ_AKARI_NO_BULB; token++)
    for (PzCell cell = 0; cell < pz_grid_area (position); cell++)
      if (position->cells[cell] == token
          && (token == PZ_AKARI_BULB) != (target->cells[cell] == PZ_AKARI_BULB))
        {
          g_autofree char *place = pz_text_place (position, cell);
          g_autofree char *caption = g_strdup_printf (
              /* Translators: %s is a place, such as "row 3, column 4". */
              token == PZ_AKARI_BULB ? _ ("Take away the bulb at %s.")
                                     : _ ("Put a bulb in place of the mark at %s."),
              place);

          return pz_overlay_new_at (caption, PZ_TONE_WARNING, position, cell);
        }
  return NULL;
}

static PzOverlay *
hint_with_reason (const PzGrid *position, PzAkariTechnique technique, const PzDeduction *move)
{
  g_autofree char *caption = pz_akari_say_step (position, technique, move);
  PzOverlay *hint = pz_overlay_new_at (caption, PZ_TONE_NEUTRAL, position, move->cell);

  hint->reasons = pz_cells_new ();
  if (move->cause != move->cell)
    g_array_append_val (hint->reasons, move->cause);
  if (move->partner != PZ_CELL_NONE)
    g_array_append_val (hint->reasons, move->partner);
  return hint;
}

/* The first bulb that the techniques find, or NULL. A hint that only ruled a cell out would come
 * again and again to a player who makes no marks. */
static PzOverlay *
hint_by_deduction (PzPencilMarks *pencil, const PzGrid *position, const PzBudget *budget)
{
  g_autoptr (GArray) found = pz_deductions_new ();

  while (!pz_budget_is_cancelled (budget))
    {
      const PzAkariTechnique used =
          pz_akari_find_round (pencil, PZ_AKARI_BY_CLUE, PZ_AKARI_BY_WHAT_IF, found);

      if (used == PZ_AKARI_BY_GUESS)
        break;
      for (guint i = 0; i < found->len; i++)
        if (g_array_index (found, PzDeduction, i).token == PZ_AKARI_BULB)
          return hint_with_reason (position, used, &g_array_index (found, PzDeduction, i));
      pz_akari_write_round (pencil, found);
    }
  return NULL;
}

/* The missing bulb of @target that lights the most undecided cells. */
static PzOverlay *
hint_without_reason (const PzPencilMarks *pencil, const PzGrid *position, const PzGrid *target)
{
  g_autofree char *place = NULL;
  g_autofree char *caption = NULL;
  PzCell best = PZ_CELL_NONE;

  for (PzCell cell = 0; cell < pz_grid_area (target); cell++)
    if (target->cells[cell] == PZ_AKARI_BULB && pz_pencil_marks_is_open (pencil, cell)
        && (best == PZ_CELL_NONE
            || pz_pencil_marks_count_sources (pencil, cell)
                   > pz_pencil_marks_count_sources (pencil, best)))
      best = cell;
  if (best == PZ_CELL_NONE)
    return NULL;

  place = pz_text_place (position, best);
  /* Translators: %s is a place, such as "row 3, column 4". */
  caption = g_strdup_printf (_ ("Put a bulb at %s."), place);
  return pz_overlay_new_at (caption, PZ_TONE_NEUTRAL, position, best);
}

/* The player's bulbs are all in the target by now, so what they force is in it too. */
static PzOverlay *
hint_next_bulb (const PzGrid *grid, const PzGrid *position, const PzGrid *target,
                const PzBudget *budget)
{
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);
  PzOverlay *hint;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (position->cells[cell] != PZ_AKARI_WHITE && pz_pencil_marks_is_open (pencil, cell))
      pz_pencil_marks_write (pencil, cell, position->cells[cell], PZ_CELL_NONE);

  hint = hint_by_deduction (pencil, position, budget);
  return hint != NULL ? hint : hint_without_reason (pencil, position, target);
}

static PzOverlay *
give_hint (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *position,
           const PzBudget *budget)
{
  g_autoptr (PzGrid) target =
      report->solutions == PZ_SOLUTIONS_ONE
          ? pz_grid_ref (report->solution)
          : pz_akari_nearest_solution (puzzle->grid, report->solution, position, budget);
  PzOverlay *take_back = hint_to_take_back (position, target);

  return take_back != NULL ? take_back : hint_next_bulb (puzzle->grid, position, target, budget);
}

const PzPlayRules pz_akari_play_rules = { .judge = judge,
                                          .hint = give_hint,
                                          .page = &pz_akari_page_rules };
