/* Finds a small set of equations that cannot hold together. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/check/findings.h"

#define MOST_NAMED 4

static gboolean
cannot_hold (const PzPuzzle *puzzle, const PzMathShape *shape, const guint *equations, guint count,
             PzMathAllowance *allowance)
{
  g_autoptr (PzMathShape) part = NULL;

  if (!pz_math_allowance_spend (allowance, pz_grid_area (puzzle->grid)))
    return FALSE;
  part = pz_math_shape_select (shape, puzzle->grid, equations, count);
  return pz_math_find (puzzle, part, &(const PzMathQuestion){ 0 }, allowance, NULL)
         == PZ_MATH_REFUTED;
}

static void
report_equation (const PzMathCheck *check, guint index, PzMathAllowance *allowance)
{
  const PzMathEquation *equation = &check->shape->equations[index];
  g_autoptr (PzPuzzle) without_boss = pz_math_without_boss_rule (check->puzzle);
  g_autofree char *name = pz_math_equation_name (equation, check->puzzle->grid);
  g_autofree char *message = NULL;
  gboolean has_blank = FALSE;

  for (guint place = 0; place < equation->length; place++)
    has_blank |= check->puzzle->grid->cells[equation->cells[place]] == PZ_MATH_BLANK;

  if (pz_math (check->puzzle)->rules.results != PZ_MATH_RESULTS_ANY
      && !cannot_hold (without_boss, check->shape, &index, 1, allowance))
    message = g_strdup_printf (_ ("The equation %s cannot obey the boss rule."), name);
  else if (!has_blank)
    message = g_strdup_printf (_ ("The equation %s is false."), name);
  else if (pz_math (check->puzzle)->tray != NULL)
    message = g_strdup_printf (_ ("No tiles in the tray complete the equation %s."), name);
  else
    message =
        g_strdup_printf (_ ("Nothing that the player may type completes the equation %s."), name);

  pz_math_equation_add_cells (
      equation, pz_report_add (check->report, &pz_finding_no_solution, "%s", message)->cells);
}

/* Reports it if the tray has fewer tiles of one sort than there are blanks for them. */
static gboolean
report_short_tray (const PzMathCheck *check, gboolean operators)
{
  const GArray *tray = pz_math (check->puzzle)->tray;
  g_autoptr (GArray) cells = pz_cells_new ();
  guint tiles = 0;
  guint lacking;

  if (tray == NULL)
    return FALSE;
  for (guint i = 0; i < tray->len; i++)
    tiles += pz_math_is_operator (g_array_index (tray, PzToken, i)) == operators;
  for (guint i = 0; i < check->shape->n_blanks; i++)
    if (check->shape->blanks[i].is_operator == operators)
      g_array_append_val (cells, check->shape->blanks[i].cell);
  if (tiles >= cells->len)
    return FALSE;

  lacking = cells->len - tiles;
  pz_finding_add_cells (
      pz_report_add (
          check->report, &pz_finding_no_solution,
          operators ? ngettext ("The tray is %u operator short of filling the blanks.",
                                "The tray is %u operators short of filling the blanks.", lacking)
                    : ngettext ("The tray is %u number short of filling the blanks.",
                                "The tray is %u numbers short of filling the blanks.", lacking),
          lacking),
      cells);
  return TRUE;
}

/* Leaves out ever smaller groups of equations, as long as the rest still cannot hold. */
static GArray *
find_small_clash (const PzMathCheck *check, PzMathAllowance *allowance)
{
  GArray *clash = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < check->shape->n_equations; i++)
    g_array_append_val (clash, i);

  for (guint group = clash->len / 2; group > 0; group /= 2)
    for (guint start = 0; start < clash->len;)
      {
        g_autoptr (GArray) rest = g_array_copy (clash);
        const guint count = MIN (group, clash->len - start);

        g_array_remove_range (rest, start, count);
        if (cannot_hold (check->puzzle, check->shape, (const guint *) rest->data, rest->len,
                         allowance))
          g_array_remove_range (clash, start, count);
        else
          start += count;
      }
  return clash;
}

static void
report_small_clash (const PzMathCheck *check, PzMathAllowance *allowance)
{
  g_autoptr (GArray) clash = find_small_clash (check, allowance);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) cells = pz_cells_new ();
  g_autofree char *list = NULL;

  for (guint i = 0; i < clash->len; i++)
    {
      const PzMathEquation *equation = &check->shape->equations[g_array_index (clash, guint, i)];

      g_ptr_array_add (names, pz_math_equation_name (equation, check->puzzle->grid));
      pz_math_equation_add_cells (equation, cells);
    }
  list = pz_text_list (names, MOST_NAMED);
  pz_finding_add_cells (pz_report_add (check->report, &pz_finding_no_solution,
                                       /* Translators: %s is a list of equations. */
                                       _ ("No answer completes all of %s."), list),
                        cells);
}

void
pz_math_report_clash (const PzMathCheck *check)
{
  PzMathAllowance allowance = pz_math_small_allowance (check->budget);
  const guint n_equations = check->shape->n_equations;

  for (guint i = 0; i < n_equations; i++)
    if (n_equations == 1 || cannot_hold (check->puzzle, check->shape, &i, 1, &allowance))
      {
        report_equation (check, i, &allowance);
        return;
      }

  allowance = pz_math_small_allowance (check->budget);
  if (!report_short_tray (check, FALSE) && !report_short_tray (check, TRUE))
    report_small_clash (check, &allowance);
}
