/* Giving an answer to a board that has none. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/verify.h"

#define MOST_CELLS 24
#define MOST_FACES 400

/* Making a trial puzzle and its solver. */
#define TRIAL_WORK 2000

GArray *
pz_math_faces_near (const PzMathRules *rules, PzToken face, guint most)
{
  const gboolean is_number = pz_math_is_number (face);
  const int lowest = is_number ? MIN (pz_math_number (rules->min), face) : PZ_MATH_FIRST_OPERATOR;
  const int largest = pz_math_number (rules->max);
  const int highest_number = face <= largest ? largest : PZ_MATH_N_TOKENS - 1;
  const int highest = is_number ? highest_number : PZ_MATH_LAST_OPERATOR;
  GArray *faces = pz_tokens_new ();

  for (int distance = 1; distance <= highest - lowest && faces->len < most; distance++)
    for (int other = face - distance; other <= face + distance; other += 2 * distance)
      {
        const PzToken token = (PzToken) other;

        if (other >= lowest && other <= highest && faces->len < most
            && (is_number || pz_math_rules_allow (rules, token)))
          g_array_append_val (faces, token);
      }
  return faces;
}

/* A new answer to the equations of @shape, as like the stored solution as comes easily; or NULL. */
static PzGrid *
solve (const PzPuzzle *trial, const PzMathShape *shape, PzMathAllowance *allowance)
{
  const PzMathQuestion question = { .like = trial->solution };
  PzGrid *answer = NULL;

  if (pz_math_allowance_spend (allowance, TRIAL_WORK))
    pz_math_find (trial, shape, &question, allowance, &answer);
  return answer;
}

static gboolean
offer_one_tile (PzMathRepairContext *context)
{
  g_autoptr (GArray) faces = pz_math_allowed_faces (&pz_math (context->puzzle)->rules);
  PzMathAllowance allowance = pz_math_small_allowance (context->budget);
  guint offered = 0;

  for (guint i = 0;
       i < faces->len && offered < context->breadth && pz_math_allowance_spend (&allowance, 0); i++)
    {
      g_autoptr (PzPuzzle) trial =
          pz_math_add_decoy (context->puzzle, g_array_index (faces, PzToken, i));
      g_autoptr (PzGrid) answer = solve (trial, context->shape, &allowance);

      offered += answer != NULL && pz_math_offer_tiles (context, answer);
    }
  return offered > 0;
}

/* Solves the board as if it had no tray, and offers the tiles that this takes. */
static void
offer_many_tiles (PzMathRepairContext *context)
{
  PzMathAllowance allowance = pz_math_small_allowance (context->budget);
  g_autoptr (PzPuzzle) trial = pz_math_with_tray (context->puzzle, FALSE);
  g_autoptr (PzGrid) answer = solve (trial, context->shape, &allowance);

  if (answer != NULL)
    pz_math_offer_tiles (context, answer);
}

gboolean
pz_math_offer_change (PzMathRepairContext *context, const PzMathShape *shape, PzCell cell,
                      const GArray *faces)
{
  const PzGrid *grid = context->puzzle->grid;
  PzMathAllowance allowance = pz_math_allowance (context->budget);

  allowance.work /= (guint64) 2 * MOST_CELLS;
  for (guint i = 0; i < faces->len && pz_math_allowance_spend (&allowance, 0); i++)
    {
      g_autoptr (PzPuzzle) trial = pz_puzzle_copy (context->puzzle);
      g_autoptr (PzGrid) changed = pz_grid_copy (grid);
      g_autoptr (PzGrid) answer = NULL;

      changed->cells[cell] = g_array_index (faces, PzToken, i);
      pz_grid_replace (&trial->grid, changed);
      answer = solve (trial, shape, &allowance);
      if (answer != NULL)
        {
          g_autofree char *old_face = pz_math_label (grid->cells[cell]);
          g_autofree char *new_face = pz_math_label (changed->cells[cell]);
          g_autofree char *place = pz_text_place (grid, cell);

          pz_grid_replace (&trial->solution, answer);
          return pz_math_offer (
              context, trial, 1,
              /* Translators: a number or operator, what replaces it, and its place. */
              g_strdup_printf (_ ("Change the %s to %s at %s"), old_face, new_face, place));
        }
    }
  return FALSE;
}

/* Tries the given cells of the clash from the last, since a slip is most often in a result. */
static gboolean
offer_changes (PzMathRepairContext *context, const PzMathShape *shape, guint most)
{
  const GArray *cells = context->finding->cells;
  guint offered = 0;
  guint tried = 0;

  for (guint i = cells->len; i-- > 0 && offered < most && tried < MOST_CELLS;)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);
      const PzToken given = context->puzzle->grid->cells[cell];
      g_autoptr (GArray) faces = NULL;

      if (!pz_math_is_face (given))
        continue;
      faces = pz_math_faces_near (&pz_math (context->puzzle)->rules, given, MOST_FACES);
      offered += pz_math_offer_change (context, shape, cell, faces);
      tried++;
    }
  return offered > 0;
}

/* Where no one change is enough, mends the first equation at fault; further fixes do the rest. */
static void
offer_first_change (PzMathRepairContext *context)
{
  const GArray *cells = context->finding->cells;

  for (guint i = 0; i < context->shape->n_equations; i++)
    {
      const PzMathEquation *equation = &context->shape->equations[i];

      if (equation->length == cells->len && equation->cells[0] == g_array_index (cells, PzCell, 0)
          && equation->cells[1] == g_array_index (cells, PzCell, 1))
        {
          g_autoptr (PzMathShape) part =
              pz_math_shape_select (context->shape, context->puzzle->grid, &i, 1);

          offer_changes (context, part, 1);
        }
    }
}

static gboolean
offer_rules (PzMathRepairContext *context, PzPuzzle *trial, const char *summary)
{
  PzMathAllowance allowance = pz_math_small_allowance (context->budget);
  g_autoptr (PzGrid) answer = solve (trial, context->shape, &allowance);

  if (answer == NULL)
    return FALSE;
  pz_grid_replace (&trial->solution, answer);
  return pz_math_offer (context, trial, 1, g_strdup (summary));
}

static const char *
describe_other_order (const PzPuzzle *puzzle)
{
  return pz_math (puzzle)->rules.order == PZ_MATH_ORDER_STANDARD
             ? _ ("Work the equations from left to right")
             : _ ("Use the standard order of operations");
}

gboolean
pz_math_offer_other_order (PzMathRepairContext *context)
{
  g_autoptr (PzPuzzle) reordered = pz_math_with_other_order (context->puzzle);

  return reordered->solution != NULL && pz_math_verify (reordered, reordered->solution)
         && pz_math_offer (context, reordered, 1,
                           g_strdup (describe_other_order (context->puzzle)));
}

static gboolean
offer_other_rules (PzMathRepairContext *context)
{
  const PzMathRules *rules = &pz_math (context->puzzle)->rules;
  g_autoptr (PzPuzzle) reordered = pz_math_with_other_order (context->puzzle);
  g_autoptr (PzPuzzle) without_boss = pz_math_without_boss_rule (context->puzzle);
  gboolean offered = offer_rules (context, reordered, describe_other_order (context->puzzle));

  if (rules->results != PZ_MATH_RESULTS_ANY)
    offered |= offer_rules (context, without_boss, _ ("Drop the boss rule"));
  return offered;
}

void
pz_math_mend_no_solution (PzMathRepairContext *context)
{
  const gboolean has_tray = pz_math (context->puzzle)->tray != NULL;
  gboolean offered;

  /* The stored solution is true, and giving the player its tiles mends this too. */
  if (pz_report_find (context->report, &pz_math_missing_tile) != NULL)
    return;

  offered = has_tray && offer_one_tile (context);
  offered |= offer_changes (context, context->shape, context->breadth);
  offered |= offer_other_rules (context);
  if (!offered && has_tray)
    offer_many_tiles (context);
  if (!offered)
    offer_first_change (context);
}
