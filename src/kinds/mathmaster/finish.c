#include "kinds/mathmaster/finish.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/error.h"
#include "core/text.h"
#include "kinds/mathmaster/arithmetic.h"
#include "kinds/mathmaster/generate/fill.h"
#include "kinds/mathmaster/generate/hide.h"
#include "kinds/mathmaster/workbench.h"

/* New numbers stay within so many of the rules' min, where they can. */
#define MODEST_RANGE 60
#define FILLING_ROUNDS 3

#define HIDINGS 4
#define BLANKS_PER_TEN_EQUATIONS 14

/* Past so many equations, a board is work enough with last blanks alone. */
#define LARGE_BOARD 32

#define BLANKS_PER_DECOY 4
#define FEWEST_DECOYS 2
#define MOST_DECOYS 6

/* Each decoy is drawn from so many of the workbench's first suggestions. */
#define SHORT_LIST 6

static gpointer
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, message);
  return NULL;
}

/* A new grid that also shows the stored values of the hidden cells. */
static PzGrid *
uncover (const PzPuzzle *puzzle)
{
  PzGrid *grid = pz_grid_copy (puzzle->grid);

  for (PzCell cell = 0; puzzle->solution != NULL && cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] == PZ_MATH_BLANK && pz_math_is_face (puzzle->solution->cells[cell]))
      grid->cells[cell] = puzzle->solution->cells[cell];
  return grid;
}

static gboolean
is_false (const PzMathEquation *equation, const PzGrid *grid, const PzMathRules *rules)
{
  PzToken tokens[PZ_MATH_MAX_LENGTH];

  pz_math_equation_read (equation, grid, tokens);
  for (guint place = 0; place < equation->length; place++)
    if (tokens[place] == PZ_MATH_BLANK)
      return FALSE;
  return !pz_math_holds (tokens, equation->length, rules);
}

/* The new shape of @grid, if it has equations, is well formed, and is true as far as it goes. */
static PzMathShape *
read_drawing (const PzGrid *grid, const PzMathRules *rules, GError **error)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (grid);

  if (shape->flaws->len > 0)
    {
      g_autofree char *place =
          pz_text_place (grid, g_array_index (shape->flaws, PzMathFlaw, 0).culprit);

      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   /* Translators: %s is a place, as in "row 3, column 4". */
                   _ ("The cell at %s is not part of a proper equation. Mend that first."), place);
      return NULL;
    }
  if (shape->n_equations == 0)
    return refuse (error, _ ("Draw an equation first, such as ? + ? = ?."));

  for (guint i = 0; i < shape->n_equations; i++)
    if (is_false (&shape->equations[i], grid, rules))
      {
        g_autofree char *name = pz_math_equation_name (&shape->equations[i], grid);

        g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                     /* Translators: %s is an equation and its place. */
                     _ ("%s does not hold under this board’s rules. Mend that first."), name);
        return NULL;
      }
  return g_steal_pointer (&shape);
}

/* Lowers its demands step by step: first on the size of the numbers, then on equation quality. */
static PzGrid *
fill_in (const PzGrid *drawing, const PzMathRules *rules, PzRng *rng, const PzBudget *budget,
         guint *hardest)
{
  const guint modest = MIN (rules->max, rules->min + MODEST_RANGE);
  const PzMathFilling fillings[] = {
    { rules, modest, TRUE },
    { rules, rules->max, TRUE },
    { rules, modest, FALSE },
    { rules, rules->max, FALSE },
  };
  PzGrid *answer = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (fillings) * FILLING_ROUNDS && answer == NULL; i++)
    answer = pz_math_fill (drawing, &fillings[i / FILLING_ROUNDS], rng, budget, hardest);
  return answer;
}

static void
blame_equation (const PzMathEquation *equation, const PzGrid *drawing, const PzMathRules *rules,
                GError **error)
{
  g_autofree char *name = pz_math_equation_name (equation, drawing);

  g_set_error (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
               /* Translators: the least and the greatest number, and an equation with its place. */
               _ ("No numbers from %u to %u were found that fit everywhere. The hardest equation "
                  "was %s: clear one of its cells, or allow more numbers."),
               rules->min, rules->max, name);
}

PzPuzzle *
pz_math_finish_numbers (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget,
                        GError **error)
{
  const PzMathRules *rules = &pz_math (puzzle)->rules;
  g_autoptr (PzGrid) drawing = uncover (puzzle);
  g_autoptr (PzMathShape) shape = read_drawing (drawing, rules, error);
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);
  g_autoptr (PzGrid) answer = NULL;
  PzRng rng = pz_rng_seeded (seed);
  guint hardest;

  if (shape == NULL)
    return NULL;
  if (shape->n_blanks == 0)
    return refuse (error, _ ("Nothing is left to fill in. Type ? where a number or an operator "
                             "should be chosen."));

  answer = fill_in (drawing, rules, &rng, budget, &hardest);
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  if (answer == NULL)
    {
      blame_equation (&shape->equations[hardest], drawing, rules, error);
      return NULL;
    }

  for (guint i = 0; i < shape->n_blanks; i++)
    grid->cells[shape->blanks[i].cell] = answer->cells[shape->blanks[i].cell];
  return pz_math_kind.redraw (puzzle, grid, answer);
}

/* The first of a few hidings that meets the plan, or else the one with the most blanks. */
static PzPuzzle *
hide_well (const PzPuzzle *puzzle, const PzGrid *answer, guint n_equations, PzRng *rng,
           const PzBudget *budget)
{
  const gboolean is_large = n_equations > LARGE_BOARD;
  const PzMathHidingPlan plan = {
    .blanks = is_large ? n_equations : (n_equations * BLANKS_PER_TEN_EQUATIONS + 9) / 10,
    .at_most = is_large ? PZ_MATH_BY_LAST_BLANK : PZ_MATH_BY_CROSSING,
  };
  g_autoptr (PzPuzzle) best = pz_math_working_copy_new (puzzle, answer);

  for (guint i = 0; i < (is_large ? 1 : HIDINGS); i++)
    {
      g_autoptr (PzPuzzle) working = pz_math_working_copy_new (puzzle, answer);

      if (pz_math_choose_blanks (working, &plan, rng, budget))
        return g_steal_pointer (&working);
      if (pz_grid_count (working->grid, PZ_MATH_BLANK) > pz_grid_count (best->grid, PZ_MATH_BLANK))
        {
          pz_puzzle_unref (best);
          best = g_steal_pointer (&working);
        }
    }
  return g_steal_pointer (&best);
}

PzPuzzle *
pz_math_finish_blanks (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget, GError **error)
{
  g_autoptr (PzGrid) answer = uncover (puzzle);
  g_autoptr (PzMathShape) shape = read_drawing (answer, &pz_math (puzzle)->rules, error);
  g_autoptr (PzPuzzle) finished = NULL;
  PzRng rng = pz_rng_seeded (seed);

  if (shape == NULL)
    return NULL;
  if (shape->n_blanks > 0)
    {
      g_autofree char *place = pz_text_place (answer, shape->blanks[0].cell);

      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   /* Translators: %s is a place, as in "row 3, column 4". */
                   _ ("The blank at %s has no value yet. Fill in the whole grid first."), place);
      return NULL;
    }

  finished = hide_well (puzzle, answer, shape->n_equations, &rng, budget);
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  if (pz_grid_count (finished->grid, PZ_MATH_BLANK) == 0)
    return refuse (error, _ ("No number can be hidden so that the player has exactly one answer."));
  if (pz_math (finished)->tray != NULL)
    pz_math_sort_faces (pz_math (finished)->tray);
  return g_steal_pointer (&finished);
}

/* FALSE if the workbench has nothing to suggest. */
static gboolean
add_decoy (PzPuzzle *puzzle, const PzReport *report, PzRng *rng, const PzBudget *budget)
{
  g_autoptr (GPtrArray) safe = pz_math_suggest_decoys (puzzle, report, SHORT_LIST, budget);
  const PzMathDecoy *chosen;

  if (safe->len == 0)
    return FALSE;
  chosen = g_ptr_array_index (safe, pz_rng_below (rng, safe->len));
  g_array_append_val (pz_math (puzzle)->tray, chosen->face);
  return TRUE;
}

PzPuzzle *
pz_math_finish_decoys (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget, GError **error)
{
  const guint blanks = pz_grid_count (puzzle->grid, PZ_MATH_BLANK);
  const guint wanted = CLAMP (blanks / BLANKS_PER_DECOY, FEWEST_DECOYS, MOST_DECOYS);
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (PzPuzzle) finished = pz_puzzle_copy (puzzle);
  g_autoptr (PzReport) report = NULL;
  PzRng rng = pz_rng_seeded (seed);
  guint added = 0;

  if (pz_math (puzzle)->tray == NULL)
    return refuse (error, _ ("A Math Crossword has no tray, so it cannot have decoys."));
  if (blanks == 0)
    return refuse (error, _ ("Hide some cells first: a decoy needs a blank to tempt in."));

  report = pz_check_puzzle (puzzle, &silent, error);
  if (report == NULL)
    return NULL;
  if (report->solutions != PZ_SOLUTIONS_ONE)
    return refuse (error, _ ("Decoys can be added once the board is proven to have exactly one "
                             "answer."));

  while (added < wanted && add_decoy (finished, report, &rng, &silent))
    added++;
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  if (added == 0)
    return refuse (error, _ ("No further tempting decoy could be proven safe."));
  pz_math_sort_faces (pz_math (finished)->tray);
  return g_steal_pointer (&finished);
}
