/* Making the stored solution and the board agree. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/repair/mender.h"
#include "kinds/mathmaster/tiles.h"

#define MOST_ANSWERS 6
#define MOST_LISTED 48

gboolean
pz_math_offer_tiles (PzMathMender *mender, const PzGrid *answer)
{
  g_autoptr (GArray) missing = pz_math_tiles_missing (mender->puzzle, answer);
  g_autoptr (PzPuzzle) after = pz_math_intend (mender->puzzle, answer);
  GArray *tray = pz_math_writable (after)->tray;
  g_autofree char *names = pz_math_tiles_text (missing);

  if (tray->len + missing->len > PZ_MATH_MAX_TILES)
    return FALSE;
  pz_math_sort_faces (g_array_append_vals (tray, missing->data, missing->len));
  return pz_math_offer (mender, after, missing->len,
                        g_strdup_printf (ngettext ("Add the tile %s to the tray",
                                                   "Add the tiles %s to the tray", missing->len),
                                         names));
}

static void
offer_wider_rules (PzMathMender *mender)
{
  g_autoptr (GArray) missing = pz_math_tiles_missing (mender->puzzle, mender->puzzle->solution);
  g_autoptr (GArray) faces = pz_math_tiles_distinct (missing);
  g_autofree char *names = pz_math_tiles_text (faces);
  g_autoptr (PzPuzzle) after = pz_puzzle_copy (mender->puzzle);
  PzMathRules *rules = &pz_math_writable (after)->rules;

  for (guint i = 0; i < faces->len; i++)
    {
      const PzToken face = g_array_index (faces, PzToken, i);

      if (pz_math_is_operator (face))
        rules->operators |= PZ_MATH_OPERATOR_BIT (face);
      else
        {
          rules->min = MIN (rules->min, pz_math_value (face));
          rules->max = MAX (rules->max, pz_math_value (face));
        }
    }
  pz_math_offer (mender, after, 1,
                 /* Translators: %s is a list of numbers and operators. */
                 g_strdup_printf (_ ("Widen the rules, so that the player may type %s"), names));
}

static void
offer_only_answer (PzMathMender *mender)
{
  g_autoptr (PzPuzzle) after = pz_math_intend (mender->puzzle, mender->intended);

  pz_math_offer (mender, after, 1, g_strdup (_ ("Correct the stored solution")));
}

void
pz_math_mend_missing_tiles (PzMathMender *mender)
{
  if (pz_math (mender->puzzle)->tray != NULL)
    pz_math_offer_tiles (mender, mender->puzzle->solution);
  else
    offer_wider_rules (mender);
  if (mender->intended != NULL)
    offer_only_answer (mender);
}

/* Where the two disagree and the board has no answer, the slip may well be in the grid. */
static void
offer_stored_faces (PzMathMender *mender)
{
  const PzGrid *grid = mender->puzzle->grid;
  const GArray *cells = mender->finding->cells;

  for (guint i = 0; i < MIN (cells->len, mender->breadth); i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);
      const PzToken given = grid->cells[cell];
      const PzToken stored = mender->puzzle->solution->cells[cell];
      g_autoptr (GArray) faces = g_array_append_vals (pz_tokens_new (), &stored, 1);

      if (stored != given && pz_math_is_face (given) && pz_math_is_face (stored)
          && pz_math_is_number (given) == pz_math_is_number (stored))
        pz_math_offer_change (mender, mender->shape, cell, faces);
    }
}

void
pz_math_mend_wrong_solution (PzMathMender *mender)
{
  g_autoptr (PzPuzzle) after = NULL;

  if (mender->intended != NULL)
    offer_only_answer (mender);
  if (mender->report->solutions == PZ_SOLUTIONS_NONE)
    offer_stored_faces (mender);
  /* With none or many, the fixes for that error store an answer. */
  if (mender->report->solutions != PZ_SOLUTIONS_UNKNOWN)
    return;

  after = pz_math_intend (mender->puzzle, NULL);
  pz_math_offer (mender, after, 1, g_strdup (_ ("Remove the stored solution")));
}

/* The blank in which @answer differs from the most of @answers. */
static PzCell
telling_cell (const PzMathShape *shape, const GPtrArray *answers, const PzGrid *answer)
{
  PzCell best = shape->blanks[0].cell;
  guint most = 0;

  for (guint i = 0; i < shape->n_blanks; i++)
    {
      const PzCell cell = shape->blanks[i].cell;
      guint others = 0;

      for (guint j = 0; j < answers->len; j++)
        others +=
            ((const PzGrid *) g_ptr_array_index (answers, j))->cells[cell] != answer->cells[cell];
      if (others > most)
        {
          best = cell;
          most = others;
        }
    }
  return best;
}

static int
count_fractions (const PzMathMender *mender, const PzGrid *answer)
{
  int count = 0;

  for (guint i = 0; i < mender->shape->n_equations; i++)
    count += (pz_math_equation_detours (&mender->shape->equations[i], answer,
                                        pz_math (mender->puzzle)->rules.order)
              & PZ_MATH_DETOUR_FRACTION)
             != 0;
  return count;
}

/* A designer hardly means an answer with a fraction in it. */
static int
compare_answers (gconstpointer a, gconstpointer b, gpointer mender)
{
  return count_fractions (mender, *(PzGrid *const *) a)
         - count_fractions (mender, *(PzGrid *const *) b);
}

void
pz_math_choose_answer (PzMathMender *mender)
{
  /* A stored solution that is wrong or unfinished still hints at what was meant. */
  const PzMathQuestion question = { .like = mender->puzzle->solution };
  PzMathAllowance allowance = pz_math_small_allowance (mender->budget);
  g_autoptr (PzMathSolver) solver = pz_math_solver_new (mender->puzzle, mender->shape, &allowance);
  gboolean settled;
  g_autoptr (GPtrArray) answers = pz_math_solver_list (solver, &question, MOST_LISTED, &settled);

  if (answers->len < 2)
    {
      g_ptr_array_set_size (answers, 0);
      g_ptr_array_add (answers, pz_grid_ref (mender->report->solution));
      g_ptr_array_add (answers, pz_grid_ref (mender->report->second_solution));
    }
  g_ptr_array_sort_with_data (answers, compare_answers, mender);
  g_ptr_array_set_size (answers, (int) MIN (answers->len, MOST_ANSWERS));

  for (guint i = 0; i < answers->len; i++)
    {
      const PzGrid *answer = g_ptr_array_index (answers, i);
      const PzCell cell = telling_cell (mender->shape, answers, answer);
      g_autoptr (PzPuzzle) after = pz_math_intend (mender->puzzle, answer);
      g_autofree char *face = pz_math_label (answer->cells[cell]);
      g_autofree char *place = pz_text_place (answer, cell);

      if (pz_math_offer (mender, after, 1,
                         /* Translators: a number or operator, then a place. */
                         g_strdup_printf (_ ("Choose the answer with %s at %s"), face, place))
          && mender->breadth == 1)
        return;
    }
}
