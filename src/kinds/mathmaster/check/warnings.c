/* What is worth a second look on a board, whatever its count. */
#include <glib/gi18n.h>

#include "core/edit.h"
#include "kinds/mathmaster/arithmetic.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/check/findings.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/generate/equation-quality.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/verify.h"

static void
report_detour (const PzMathCheck *check, PzMathDetours detour)
{
  PzFinding *finding = NULL;

  for (guint i = 0; i < check->shape->n_equations; i++)
    {
      const PzMathEquation *equation = &check->shape->equations[i];
      g_autofree char *name = NULL;

      if (!(pz_math_equation_detours (equation, check->intended,
                                      pz_math (check->puzzle)->rules.order)
            & detour))
        continue;

      name = pz_math_equation_name (equation, check->intended);
      if (finding == NULL && detour == PZ_MATH_DETOUR_FRACTION)
        finding = pz_report_add (check->report, &pz_math_inexact_division,
                                 /* Translators: %s is an equation. */
                                 _ ("In the intended answer, %s passes through a fraction."), name);
      else if (finding == NULL)
        finding =
            pz_report_add (check->report, &pz_math_negative_step,
                           /* Translators: %s is an equation. */
                           _ ("In the intended answer, %s passes through a negative value."), name);
      pz_math_equation_add_cells (equation, finding->cells);
    }
  if (finding != NULL)
    pz_finding_show (finding, _ ("Intended answer"), check->intended, finding->cells);
}

void
pz_math_report_detours (const PzMathCheck *check)
{
  report_detour (check, PZ_MATH_DETOUR_FRACTION);
  report_detour (check, PZ_MATH_DETOUR_NEGATIVE);
}

static gboolean
is_out_of_range (const PzMathRules *rules, PzToken token)
{
  return pz_math_is_number (token) && !pz_math_rules_allow (rules, token);
}

/* The grid, filled in as the designer means it as far as that is known. */
static const PzGrid *
meant_grid (const PzMathCheck *check)
{
  if (pz_report_find (check->report, &pz_math_missing_tile) != NULL)
    return check->puzzle->solution;
  return check->intended != NULL ? check->intended : check->puzzle->grid;
}

static void
report_out_of_range (const PzMathCheck *check)
{
  const PzMath *math = pz_math (check->puzzle);
  const PzGrid *grid = meant_grid (check);
  g_autoptr (GArray) cells = pz_cells_new ();
  g_autoptr (GArray) numbers = pz_tokens_new ();
  g_autoptr (GArray) faces = NULL;
  g_autofree char *names = NULL;
  PzFinding *finding;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (is_out_of_range (&math->rules, grid->cells[cell]))
      {
        g_array_append_val (cells, cell);
        g_array_append_val (numbers, grid->cells[cell]);
      }
  for (guint i = 0; math->tray != NULL && i < math->tray->len; i++)
    if (is_out_of_range (&math->rules, g_array_index (math->tray, PzToken, i)))
      g_array_append_val (numbers, g_array_index (math->tray, PzToken, i));
  if (numbers->len == 0)
    return;

  faces = pz_math_tiles_distinct (numbers);
  names = pz_math_tiles_text (faces);
  finding = pz_report_add (check->report, &pz_math_out_of_range,
                           ngettext ("The number %s lies outside the board’s range, %u to %u.",
                                     "The numbers %s lie outside the board’s range, %u to %u.",
                                     faces->len),
                           names, math->rules.min, math->rules.max);
  pz_finding_add_cells (finding, cells);
  g_array_append_vals (finding->tiles, faces->data, faces->len);
}

static gboolean
order_may_matter (const PzMathCheck *check)
{
  for (guint i = 0; i < check->shape->n_equations; i++)
    {
      PzToken tokens[PZ_MATH_MAX_LENGTH];

      pz_math_equation_read (&check->shape->equations[i], check->puzzle->grid, tokens);
      if (pz_math_order_may_matter (&check->shape->equations[i], tokens))
        return TRUE;
    }
  return FALSE;
}

/* Names an equation of @answer that holds only under the other order, if there is one. */
static char *
describe_other_order (const PzMathCheck *check, const PzGrid *answer)
{
  const PzMathRules *rules = &pz_math (check->puzzle)->rules;

  for (guint i = 0; i < check->shape->n_equations; i++)
    if (!pz_math_equation_holds (&check->shape->equations[i], answer, rules))
      {
        g_autofree char *name = pz_math_equation_name (&check->shape->equations[i], answer);

        return g_strdup_printf (
            rules->order == PZ_MATH_ORDER_STANDARD
                /* Translators: %s is an equation. */
                ? _ ("A player who works from left to right can find a different answer, with %s.")
                /* Translators: %s is an equation. */
                : _ ("A player who multiplies before adding can find a different answer, with %s."),
            name);
      }
  return g_strdup (_ ("There is a second answer under the other order of operations too."));
}

static void
report_order_sensitive (const PzMathCheck *check)
{
  const PzMathQuestion question = { .intended = check->intended };
  PzMathAllowance allowance = pz_math_small_allowance (check->budget);
  g_autoptr (PzPuzzle) reordered = pz_math_with_other_order (check->puzzle);
  g_autoptr (PzGrid) answer = NULL;
  g_autoptr (GArray) cells = NULL;
  g_autofree char *message = NULL;
  PzFinding *finding;

  pz_math_find (reordered, check->shape, &question, &allowance, &answer);
  if (answer == NULL || !pz_math_verify (reordered, answer))
    return;

  message = describe_other_order (check, answer);
  finding = pz_report_add (check->report, &pz_math_order_sensitive, "%s", message);
  cells = pz_grid_differences (check->intended, answer);
  pz_finding_add_cells (finding, cells);
  pz_finding_show (finding, _ ("Intended answer"), check->intended, cells)->tone = PZ_TONE_GOOD;
  pz_finding_show (finding, _ ("Answer under the other order"), answer, cells);
}

/* The room is needed while the board is drawn, so this waits until it is a puzzle. */
static void
report_margins (const PzMathCheck *check)
{
  g_autoptr (PzPuzzle) trimmed = pz_edit_trim (check->puzzle);
  const PzGrid *grid = check->puzzle->grid;

  if (pz_report_verdict (check->report) == PZ_VERDICT_APPROVED
      && pz_grid_area (trimmed->grid) < pz_grid_area (grid))
    pz_report_add (check->report, &pz_math_empty_margins,
                   /* Translators: two sizes, each a width and a height. */
                   _ ("The equations take %u×%u cells, but the game is given a board of %u×%u."),
                   trimmed->grid->width, trimmed->grid->height, grid->width, grid->height);
}

void
pz_math_report_warnings (const PzMathCheck *check)
{
  report_out_of_range (check);
  report_margins (check);
  if (check->intended != NULL && order_may_matter (check))
    report_order_sensitive (check);
  if (check->report->solutions == PZ_SOLUTIONS_ONE
      && pz_math_boss_role (check->puzzle, check->report, check->budget, NULL) == PZ_MATH_BOSS_IDLE)
    pz_report_add (check->report, &pz_math_rule_unused,
                   _ ("The board has one answer even without its boss rule."));
}
