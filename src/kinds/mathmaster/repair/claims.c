/* Making the stored solution and the board agree. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/tiles.h"

#define MOST_ANSWERS 6
#define MOST_LISTED 48

gboolean
pz_math_offer_tiles (PzMathRepairContext *context, const PzGrid *answer)
{
  g_autoptr (GArray) missing = pz_math_tiles_missing (context->puzzle, answer);
  g_autoptr (PzPuzzle) after = pz_math_intend (context->puzzle, answer);
  GArray *tray = pz_math_writable (after)->tray;
  g_autofree char *names = pz_math_tiles_text (missing);

  if (tray->len + missing->len > PZ_MATH_MAX_TILES)
    return FALSE;
  pz_math_sort_faces (g_array_append_vals (tray, missing->data, missing->len));
  return pz_math_offer (context, after, missing->len,
                        g_strdup_printf (ngettext ("Add the tile %s to the tray",
                                                   "Add the tiles %s to the tray", missing->len),
                                         names));
}

static void
offer_wider_rules (PzMathRepairContext *context)
{
  g_autoptr (GArray) missing = pz_math_tiles_missing (context->puzzle, context->puzzle->solution);
  g_autoptr (GArray) faces = pz_math_tiles_distinct (missing);
  g_autofree char *names = pz_math_tiles_text (faces);
  g_autoptr (PzPuzzle) after = pz_puzzle_copy (context->puzzle);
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
  pz_math_offer (context, after, 1,
                 /* Translators: %s is a list of numbers and operators. */
                 g_strdup_printf (_ ("Widen the rules, so that the player may type %s"), names));
}

static void
offer_only_answer (PzMathRepairContext *context)
{
  g_autoptr (PzPuzzle) after = pz_math_intend (context->puzzle, context->intended);

  pz_math_offer (context, after, 1, g_strdup (_ ("Correct the stored solution")));
}

void
pz_math_mend_missing_tiles (PzMathRepairContext *context)
{
  if (pz_math (context->puzzle)->tray != NULL)
    pz_math_offer_tiles (context, context->puzzle->solution);
  else
    offer_wider_rules (context);
  if (context->intended != NULL)
    offer_only_answer (context);
}

/* Where the two disagree and the board has no answer, the slip may well be in the grid. */
static void
offer_stored_faces (PzMathRepairContext *context)
{
  const PzGrid *grid = context->puzzle->grid;
  const GArray *cells = context->finding->cells;

  for (guint i = 0; i < MIN (cells->len, context->breadth); i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);
      const PzToken given = grid->cells[cell];
      const PzToken stored = context->puzzle->solution->cells[cell];
      g_autoptr (GArray) faces = g_array_append_vals (pz_tokens_new (), &stored, 1);

      if (stored != given && pz_math_is_face (given) && pz_math_is_face (stored)
          && pz_math_is_number (given) == pz_math_is_number (stored))
        pz_math_offer_change (context, context->shape, cell, faces);
    }
}

void
pz_math_mend_wrong_solution (PzMathRepairContext *context)
{
  g_autoptr (PzPuzzle) after = NULL;

  if (context->intended != NULL)
    offer_only_answer (context);
  if (context->report->solutions == PZ_SOLUTIONS_NONE)
    offer_stored_faces (context);
  /* With none or many, the fixes for that error store an answer. */
  if (context->report->solutions != PZ_SOLUTIONS_UNKNOWN)
    return;

  after = pz_math_intend (context->puzzle, NULL);
  pz_math_offer (context, after, 1, g_strdup (_ ("Remove the stored solution")));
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
count_fractions (const PzMathRepairContext *context, const PzGrid *answer)
{
  int count = 0;

  for (guint i = 0; i < context->shape->n_equations; i++)
    count += (pz_math_equation_detours (&context->shape->equations[i], answer,
                                        pz_math (context->puzzle)->rules.order)
              & PZ_MATH_DETOUR_FRACTION)
             != 0;
  return count;
}

/* A designer hardly means an answer with a fraction in it. */
static int
compare_answers (gconstpointer a, gconstpointer b, gpointer context)
{
  return count_fractions (context, *(PzGrid *const *) a)
         - count_fractions (context, *(PzGrid *const *) b);
}

void
pz_math_choose_answer (PzMathRepairContext *context)
{
  /* A stored solution that is wrong or unfinished still hints at what was meant. */
  const PzMathQuestion question = { .like = context->puzzle->solution };
  PzMathAllowance allowance = pz_math_small_allowance (context->budget);
  g_autoptr (PzMathSolver) solver =
      pz_math_solver_new (context->puzzle, context->shape, &allowance);
  gboolean settled;
  g_autoptr (GPtrArray) answers = pz_math_solver_list (solver, &question, MOST_LISTED, &settled);

  if (answers->len < 2)
    {
      g_ptr_array_set_size (answers, 0);
      g_ptr_array_add (answers, pz_grid_ref (context->report->solution));
      g_ptr_array_add (answers, pz_grid_ref (context->report->second_solution));
    }
  g_ptr_array_sort_with_data (answers, compare_answers, context);
  g_ptr_array_set_size (answers, (int) MIN (answers->len, MOST_ANSWERS));

  for (guint i = 0; i < answers->len; i++)
    {
      const PzGrid *answer = g_ptr_array_index (answers, i);
      const PzCell cell = telling_cell (context->shape, answers, answer);
      g_autoptr (PzPuzzle) after = pz_math_intend (context->puzzle, answer);
      g_autofree char *face = pz_math_label (answer->cells[cell]);
      g_autofree char *place = pz_text_place (answer, cell);

      if (pz_math_offer (context, after, 1,
                         /* Translators: a number or operator, then a place. */
                         g_strdup_printf (_ ("Choose the answer with %s at %s"), face, place))
          && context->breadth == 1)
        return;
    }
}
