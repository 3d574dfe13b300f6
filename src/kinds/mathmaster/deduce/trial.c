#include "kinds/mathmaster/deduce/trial.h"

#include "kinds/mathmaster/deduce/options.h"
#include "kinds/mathmaster/deduce/ways.h"

static void
clear_trial (gpointer data)
{
  g_array_unref (((PzMathTrial *) data)->chain);
}

static void
clear_what_if (gpointer data)
{
  g_array_unref (((PzMathWhatIf *) data)->trials);
}

/* Whether @move runs into a contradiction. If so, it is added to @trials. */
static gboolean
refute (const PzMathPosition *position, PzMove move, GArray *trials)
{
  g_autoptr (PzMathPosition) supposed = pz_math_position_copy (position);
  PzMathTrial trial = { .move = move, .chain = pz_math_deductions_new () };
  PzMathRoundResult result = PZ_MATH_ROUND_PROGRESS;

  pz_math_position_place (supposed, move);
  for (guint round = 1; result == PZ_MATH_ROUND_PROGRESS; round++)
    result =
        pz_math_play_round (supposed, PZ_MATH_BY_CROSSING, round, trial.chain, &trial.dead_end);

  if (result == PZ_MATH_ROUND_DEAD_END)
    g_array_append_val (trials, trial);
  else
    clear_trial (&trial);
  return result == PZ_MATH_ROUND_DEAD_END;
}

static void
try_blank (const PzMathPosition *position, const PzMathOptions *options, const PzMathOption *option,
           const PzGrid *answer, GArray *what_ifs)
{
  PzMathWhatIf what_if = { .trials = g_array_new (FALSE, FALSE, sizeof (PzMathTrial)) };

  g_array_set_clear_func (what_if.trials, clear_trial);
  for (guint i = 0; i < option->count; i++)
    {
      const PzMove move = pz_math_option_move (options, option, i);

      if (move.token == answer->cells[move.cell] || pz_math_context_is_spent (position->context)
          || !refute (position, move, what_if.trials))
        what_if.rest = move;
    }
  if (what_if.trials->len + 1 != option->count)
    what_if.rest = (PzMove){ option->blank->cell, PZ_MATH_NO_CELL };

  if (what_if.trials->len > 0)
    g_array_append_val (what_ifs, what_if);
  else
    clear_what_if (&what_if);
}

static int
compare_options (gconstpointer a, gconstpointer b, gpointer data)
{
  return (int) ((const PzMathOption *) a)->count - (int) ((const PzMathOption *) b)->count;
}

GArray *
pz_math_what_ifs_find (const PzMathPosition *position, const PzGrid *answer, guint most)
{
  GArray *what_ifs = g_array_new (FALSE, FALSE, sizeof (PzMathWhatIf));
  g_autoptr (PzMathOptions) options = NULL;

  g_array_set_clear_func (what_ifs, clear_what_if);
  if (pz_math_context_is_spent (position->context))
    return what_ifs;

  options = pz_math_options_new (position);
  g_qsort_with_data (options->blanks, (int) options->n_blanks, sizeof (PzMathOption),
                     compare_options, NULL);
  for (guint i = 0; i < options->n_blanks && what_ifs->len < most; i++)
    try_blank (position, options, &options->blanks[i], answer, what_ifs);
  return what_ifs;
}

void
pz_math_what_ifs_apply (const GArray *what_ifs, PzMathPosition *position)
{
  for (guint i = 0; i < what_ifs->len; i++)
    {
      const PzMathWhatIf *what_if = &g_array_index (what_ifs, PzMathWhatIf, i);

      if (what_if->rest.token != PZ_MATH_NO_CELL)
        pz_math_position_place (position, what_if->rest);
      else
        for (guint j = 0; j < what_if->trials->len; j++)
          pz_math_position_exclude (position, g_array_index (what_if->trials, PzMathTrial, j).move);
    }
}

/* What the end of a chain, as far as it has been walked back, rests on. */
typedef struct
{
  PzMathPosition *position; /* as it was at this point of the chain, with the ways of its start */
  gboolean *cells;
  gboolean *faces; /* those whose tiles had to be used up */
  gboolean everything;
} Needs;

static void
need_equation (Needs *needs, guint index)
{
  const PzMathContext *context = needs->position->context;
  const PzMathEquation *equation = &context->shape->equations[index];
  const GArray *ways = needs->position->completions[index].ways;

  for (guint place = 0; place < equation->length; place++)
    needs->cells[equation->cells[place]] = TRUE;

  needs->everything |= ways == NULL && context->has_tray;
  for (guint i = 0; context->has_tray && ways != NULL && i < ways->len; i++)
    if (pz_math_way_agrees (pz_math_way (ways, i), equation, needs->position))
      needs->faces[pz_math_way_lacks (pz_math_way (ways, i), equation, needs->position)] = TRUE;
}

/* Needs @equation, or if that is none, those that meet in @cell. */
static void
need_cause (Needs *needs, guint equation, PzCell cell)
{
  const PzMathBlank *blank;

  if (equation != PZ_MATH_NO_EQUATION)
    {
      need_equation (needs, equation);
      return;
    }
  blank = pz_math_context_blank (needs->position->context, cell);
  for (guint i = 0; i < blank->n_equations; i++)
    need_equation (needs, blank->equations[i]);
}

static void
trim_chain (PzMathTrial *trial, const PzMathPosition *start)
{
  g_autoptr (PzMathPosition) position = pz_math_position_copy (start);
  g_autofree gboolean *cells = g_new0 (gboolean, pz_grid_area (start->grid));
  g_autofree gboolean *faces = g_new0 (gboolean, start->context->n_tokens);
  Needs needs = { position, cells, faces, FALSE };

  pz_math_position_place (position, trial->move);
  for (guint i = 0; i < trial->chain->len; i++)
    pz_math_position_place (position, pz_math_deduction (trial->chain, i)->move);
  need_cause (&needs, trial->dead_end.equation, trial->dead_end.cell);

  for (guint i = trial->chain->len; i-- > 0 && !needs.everything;)
    {
      const PzMathDeduction *link = pz_math_deduction (trial->chain, i);

      pz_math_position_lift (position, link->move);
      if (!cells[link->move.cell] && !faces[link->move.token])
        g_array_remove_index (trial->chain, i);
      else if (link->technique == PZ_MATH_BY_LAST_PLACE)
        needs.everything = TRUE;
      else
        need_cause (&needs, link->equation, link->move.cell);
    }
}

static int
compare_trials (gconstpointer a, gconstpointer b)
{
  return (int) ((const PzMathTrial *) a)->chain->len - (int) ((const PzMathTrial *) b)->chain->len;
}

static int
total_length (const PzMathWhatIf *what_if)
{
  guint length = what_if->trials->len;

  for (guint i = 0; i < what_if->trials->len; i++)
    length += g_array_index (what_if->trials, PzMathTrial, i).chain->len;
  return (int) length;
}

static int
compare_what_ifs (gconstpointer a, gconstpointer b)
{
  return total_length (a) - total_length (b);
}

void
pz_math_what_ifs_tidy (GArray *what_ifs, const PzMathPosition *position)
{
  /* Telling a round must not change what later ones can afford. */
  const guint64 work = position->context->work;

  for (guint i = 0;
       i < what_ifs->len && !g_cancellable_is_cancelled (position->context->cancellable); i++)
    {
      GArray *trials = g_array_index (what_ifs, PzMathWhatIf, i).trials;

      for (guint j = 0; j < trials->len; j++)
        trim_chain (&g_array_index (trials, PzMathTrial, j), position);
      g_array_sort (trials, compare_trials);
    }
  g_array_sort (what_ifs, compare_what_ifs);
  position->context->work = work;
}
