/* Making a boss rule matter. */

#include "core/check.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/repair/orders.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"

#define MOST_FIXES 3
#define MOST_HIDDEN 3

/* For each choice of cells, so many answers that break the rule are weighed, and so many tried. */
#define MOST_ANSWERS 60
#define MOST_TRIED 8

/* Making a trial puzzle with its solver, and checking one, for each of its cells. */
#define TRIAL_WORK 400
#define CHECK_WORK 4000

typedef struct
{
  PzRepair repair;
  PzMathAllowance allowance;
  guint found;
} Search;

/* What a player would need for @answer and lacks. */
static GArray *
list_decoys (const PzPuzzle *puzzle, const PzGrid *answer)
{
  return pz_math (puzzle)->tray != NULL ? pz_math_tiles_missing (puzzle, answer) : pz_tokens_new ();
}

/* A player is likelier to find an answer that needs few decoys, and lies near the intended one. */
static guint
weigh_answer (const PzPuzzle *puzzle, const PzGrid *answer)
{
  g_autoptr (GArray) decoys = list_decoys (puzzle, answer);
  guint weight = decoys->len * PZ_MATH_N_TOKENS;

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    weight += ABS (answer->cells[cell] - puzzle->solution->cells[cell]);
  return weight;
}

static int
compare_answers (gconstpointer a, gconstpointer b, gpointer puzzle)
{
  return (int) weigh_answer (puzzle, *(PzGrid *const *) a)
         - (int) weigh_answer (puzzle, *(PzGrid *const *) b);
}

static gboolean
is_mended (Search *search, const PzPuzzle *after)
{
  g_autoptr (PzReport) report = pz_check_puzzle (after, search->repair.budget, NULL);

  pz_math_allowance_spend (&search->allowance, (guint64) CHECK_WORK * pz_grid_area (after->grid));
  return report != NULL && pz_report_adds_nothing (report, search->repair.report)
         && pz_math_boss_role (after, report, search->repair.budget, NULL) == PZ_MATH_BOSS_CARRIES;
}

/* @hidden has its answer stored, and @orders made it; they are NULL if nothing was hidden. */
static gboolean
offer_answer (Search *search, const PzPuzzle *hidden, const char *orders, const PzGrid *answer)
{
  g_autoptr (GArray) decoys = list_decoys (hidden, answer);
  g_autofree char *adding = decoys->len > 0 ? pz_math_order_to_add_decoys (decoys) : NULL;
  g_autoptr (PzPuzzle) after = pz_puzzle_copy (hidden);
  GArray *tray = pz_math_writable (after)->tray;

  if (decoys->len > 0)
    pz_math_sort_faces (g_array_append_vals (tray, decoys->data, decoys->len));
  if ((decoys->len > 0 && tray->len > PZ_MATH_MAX_TILES) || !is_mended (search, after))
    return FALSE;
  pz_fixes_add (search->repair.fixes, &pz_math_rule_unused, search->repair.puzzle, after,
                adding != NULL ? pz_fix_join_orders (orders, adding) : g_strdup (orders))
      ->changes += decoys->len;
  return TRUE;
}

/* Any allowed face could become a decoy, so the answers are sought as if there were no tray. */
static void
offer_decoys (Search *search, const PzPuzzle *hidden, const char *orders)
{
  g_autoptr (PzPuzzle) typed = pz_math_with_tray (hidden, FALSE);
  g_autoptr (PzPuzzle) without_boss = pz_math_without_boss_rule (typed);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (hidden->grid);
  g_autoptr (PzMathSolver) solver = pz_math_solver_new (without_boss, shape, &search->allowance);
  const PzMathQuestion question = { .intended = hidden->solution, .unless = typed };
  gboolean settled;
  g_autoptr (GPtrArray) answers = pz_math_solver_list (solver, &question, MOST_ANSWERS, &settled);
  const guint tries = MIN (answers->len, pz_math (hidden)->tray != NULL ? MOST_TRIED : 1);

  pz_math_allowance_spend (&search->allowance, (guint64) TRIAL_WORK * pz_grid_area (hidden->grid));
  g_ptr_array_sort_with_data (answers, compare_answers, (gpointer) hidden);
  for (guint i = 0; i < tries; i++)
    if (offer_answer (search, hidden, orders, g_ptr_array_index (answers, i)))
      {
        search->found++;
        return;
      }
}

/* Hides @more of the faces in @cells from @first on, in every way. */
static void
hide_more (Search *search, const PzPuzzle *hidden, const char *orders, const GArray *cells,
           guint first, guint more)
{
  if (more == 0)
    offer_decoys (search, hidden, orders);
  for (guint i = first; more > 0 && i < cells->len && search->found < MOST_FIXES
                        && pz_math_allowance_spend (&search->allowance, 0);
       i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);
      g_autoptr (PzPuzzle) further = pz_math_write (hidden, cell, PZ_MATH_BLANK);
      g_autofree char *order = pz_math_order_to_hide (hidden->solution, cell);
      g_autofree char *joined = pz_fix_join_orders (orders, order);

      hide_more (search, further, joined, cells, i + 1, more - 1);
    }
}

static GArray *
list_hideable (const Search *search, gboolean operators_too)
{
  const PzGrid *grid = search->repair.puzzle->grid;
  GArray *cells = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if ((operators_too ? pz_math_is_face (grid->cells[cell])
                       : pz_math_is_number (grid->cells[cell]))
        && !pz_constraints_is_locked (search->repair.constraints, cell))
      g_array_append_val (cells, cell);
  return cells;
}

static int
compare_fixes (gconstpointer a, gconstpointer b)
{
  return (int) (*(const PzFix *const *) a)->changes - (int) (*(const PzFix *const *) b)->changes;
}

void
pz_math_mend_unused_rule (const PzRepair *repair)
{
  g_autoptr (PzPuzzle) stored = pz_math_intend (repair->puzzle, repair->report->solution);
  Search search = { *repair, pz_math_allowance (repair->budget) };

  search.allowance.nodes = pz_math_small_allowance (repair->budget).nodes;
  /* One hidden number may spare several decoys, so that is tried in any case. */
  for (guint step = 1; step <= 2 * MOST_HIDDEN + 1 && (search.found == 0 || step <= 2); step++)
    {
      g_autoptr (GArray) cells = list_hideable (&search, step % 2);

      hide_more (&search, stored, NULL, cells, 0, step / 2);
    }
  g_ptr_array_sort (repair->fixes, compare_fixes);
}
