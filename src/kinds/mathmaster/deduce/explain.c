#include "kinds/mathmaster/deduce/explain.h"

#include <glib/gi18n.h>

#include "core/text.h"

/* Of the trials in one blank, so many get a step. The last of those counts the rest. */
#define MAX_TOLD_TRIALS 4

static PzCell
drawn_cell (const PzMathExplainer *explainer, PzCell cell)
{
  return pz_grid_turn_cell (explainer->grid, cell, explainer->turn);
}

static char *
place_text (const PzMathExplainer *explainer, PzCell cell)
{
  return pz_text_place (explainer->drawn, drawn_cell (explainer, cell));
}

static char *
equation_text (const PzMathExplainer *explainer, guint equation)
{
  return pz_math_equation_text (&explainer->context->shape->equations[equation], explainer->grid);
}

static void
make_move (PzMathExplainer *explainer, PzStep *step, PzMove move)
{
  explainer->grid->cells[move.cell] = move.token;
  pz_step_add_move (step, drawn_cell (explainer, move.cell), move.token);
}

/* The cells of @equation, or if that is none, of those that meet in @cell. */
static void
give_reasons (const PzMathExplainer *explainer, PzStep *step, guint equation, PzCell cell)
{
  const PzMathEquation *equations = explainer->context->shape->equations;
  const PzMathBlank *blank =
      equation == PZ_MATH_NO_EQUATION ? pz_math_context_blank (explainer->context, cell) : NULL;
  g_autoptr (GArray) cells = pz_cells_new ();

  if (blank == NULL)
    pz_math_equation_add_cells (&equations[equation], cells);
  for (guint i = 0; blank != NULL && i < blank->n_equations; i++)
    pz_math_equation_add_cells (&equations[blank->equations[i]], cells);
  for (guint i = 0; i < cells->len; i++)
    pz_step_add_reason (step, drawn_cell (explainer, g_array_index (cells, PzCell, i)));
}

/* For an equation that the step completes. */
static char *
say_one_way (const PzMathExplainer *explainer, const PzMathDeduction *deduction, const char *before,
             const char *after)
{
  /* Translators: in these four, the first %s is an equation with blanks, as in "? + ? = 7", and the
   * second is the same one filled in. */
  if (deduction->narrowed)
    return g_strdup_printf (_ ("The what-ifs have left one way to complete %s: %s."), before,
                            after);
  if (deduction->technique == PZ_MATH_BY_BOSS_RULE)
    return g_strdup_printf (_ ("The boss rule leaves one way to complete %s: %s."), before, after);
  if (explainer->context->has_tray)
    return g_strdup_printf (_ ("The remaining tiles fit %s in one way: %s."), before, after);
  return g_strdup_printf (_ ("There is only one way to complete %s: %s."), before, after);
}

static char *
say_crossing (const PzMathExplainer *explainer, PzCell cell, const char *face)
{
  const PzMathBlank *blank = pz_math_context_blank (explainer->context, cell);
  g_autofree char *first = equation_text (explainer, blank->equations[0]);
  g_autofree char *second = equation_text (explainer, blank->equations[blank->n_equations - 1]);

  /* Translators: two equations with blanks, then a number or an operator. */
  return g_strdup_printf (_ ("Where %s crosses %s, only %s suits both."), first, second, face);
}

static char *
say_one_move (const PzMathExplainer *explainer, const PzMathDeduction *deduction)
{
  g_autofree char *face = pz_math_label (deduction->move.token);
  g_autofree char *place = place_text (explainer, deduction->move.cell);
  g_autofree char *equation = deduction->equation == PZ_MATH_NO_EQUATION
                                  ? NULL
                                  : equation_text (explainer, deduction->equation);

  if (deduction->technique == PZ_MATH_BY_GUESS)
    /* Translators: a number or an operator, then a place, as in "row 3, column 4". */
    return g_strdup_printf (_ ("Nothing more can be deduced: a search shows that %s goes at %s."),
                            face, place);
  if (deduction->technique == PZ_MATH_BY_LAST_PLACE)
    /* Translators: a number or an operator, then a place, as in "row 3, column 4". */
    return g_strdup_printf (_ ("Every tile that fits somewhere is needed, and there is no other "
                               "place for the %s that goes at %s."),
                            face, place);
  if (deduction->narrowed)
    /* Translators: a number or an operator, then a place, as in "row 3, column 4". */
    return g_strdup_printf (_ ("The what-ifs have left only %s for %s."), face, place);
  if (deduction->technique == PZ_MATH_BY_CROSSING)
    return say_crossing (explainer, deduction->move.cell, face);
  if (deduction->technique == PZ_MATH_BY_LAST_BLANK)
    /* Translators: a number or an operator, then an equation, as in "3 + ? = 7". */
    return g_strdup_printf (_ ("Only %s completes %s."), face, equation);
  if (deduction->technique == PZ_MATH_BY_BOSS_RULE)
    /* Translators: an equation with blanks, a number or an operator, and a place. */
    return g_strdup_printf (_ ("Under the boss rule, every way to complete %s puts %s at %s."),
                            equation, face, place);
  /* Translators: an equation with blanks, a number or an operator, and a place. */
  return g_strdup_printf (_ ("Every way to complete %s puts %s at %s."), equation, face, place);
}

/* How many deductions, from @first on, complete one equation together; 0 if they do not. */
static guint
count_one_way (const PzMathExplainer *explainer, const GArray *deductions, guint first)
{
  const PzMathDeduction *leader = pz_math_deduction (deductions, first);
  const PzMathEquation *equation;
  guint end = first;

  if (leader->technique != PZ_MATH_BY_TRAY && leader->technique != PZ_MATH_BY_BOSS_RULE)
    return 0;

  equation = &explainer->context->shape->equations[leader->equation];
  for (guint place = 0; place < equation->length; place++)
    if (explainer->grid->cells[equation->cells[place]] == PZ_MATH_BLANK)
      {
        if (end == deductions->len || pz_math_deduction (deductions, end)->round != leader->round
            || pz_math_deduction (deductions, end)->equation != leader->equation)
          return 0;
        end++;
      }
  return end - first;
}

/* Adds steps to the chain of @what_if, or if that is NULL, to the path. */
static void
tell_deductions (PzMathExplainer *explainer, const GArray *deductions, PzStep *what_if)
{
  for (guint next = 0; next < deductions->len;)
    {
      const PzMathDeduction *deduction = pz_math_deduction (deductions, next);
      const PzTechnique *technique = &pz_math_techniques[deduction->technique];
      const guint together = count_one_way (explainer, deductions, next);
      g_autofree char *before =
          together > 0 ? equation_text (explainer, deduction->equation) : NULL;
      char *sentence = together > 0 ? NULL : say_one_move (explainer, deduction);
      PzStep *step = what_if != NULL ? pz_step_add_link (what_if, technique, sentence)
                                     : pz_path_add_step (explainer->path, technique,
                                                         deduction->round, sentence);

      give_reasons (explainer, step, deduction->equation, deduction->move.cell);
      for (guint i = 0; i < MAX (together, 1); i++)
        make_move (explainer, step, pz_math_deduction (deductions, next++)->move);
      if (together > 0)
        {
          g_autofree char *after = equation_text (explainer, deduction->equation);

          step->sentence = say_one_way (explainer, deduction, before, after);
        }
    }
}

void
pz_math_explain_deductions (PzMathExplainer *explainer, const GArray *deductions)
{
  tell_deductions (explainer, deductions, NULL);
}

static char *
say_dead_end (const PzMathExplainer *explainer, PzMathDeadEnd dead_end)
{
  const gboolean at_crossing = dead_end.equation == PZ_MATH_NO_EQUATION;
  g_autofree char *place = place_text (
      explainer, at_crossing ? dead_end.cell
                             : explainer->context->shape->equations[dead_end.equation].cells[0]);
  g_autofree char *equation = at_crossing ? NULL : equation_text (explainer, dead_end.equation);

  if (at_crossing)
    /* Translators: %s is a place, as in "row 3, column 4". */
    return g_strdup_printf (_ ("Then nothing is left that suits both equations at %s."), place);
  /* Translators: an equation, as in "3 + ? = 7", then a place, as in "row 3, column 4". */
  return g_strdup_printf (_ ("Then %s, which starts at %s, can no longer hold."), equation, place);
}

static void
tell_chain (const PzMathExplainer *explainer, const PzMathTrial *trial, PzStep *step)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (explainer->grid);
  g_autofree char *face = pz_math_label (trial->move.token);
  g_autofree char *place = place_text (explainer, trial->move.cell);
  /* Translators: a number or an operator, then a place, as in "row 3, column 4". */
  char *supposition = g_strdup_printf (_ ("Suppose that %s goes at %s."), face, place);
  PzMathExplainer supposed = *explainer;
  PzStep *last;

  supposed.grid = grid;
  make_move (&supposed, pz_step_add_link (step, step->technique, supposition), trial->move);
  tell_deductions (&supposed, trial->chain, step);
  last = pz_step_add_link (step, step->technique, say_dead_end (&supposed, trial->dead_end));
  give_reasons (explainer, last, trial->dead_end.equation, trial->dead_end.cell);
}

/* For the trials of @what_if from @first up to @end, which are told as one. */
static char *
say_trials (const PzMathExplainer *explainer, const PzMathWhatIf *what_if, guint first, guint end)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *place = place_text (explainer, what_if->rest.cell);
  g_autofree char *rest = pz_math_label (what_if->rest.token);
  g_autofree char *faces = NULL;

  for (guint i = first; i < end; i++)
    g_ptr_array_add (labels,
                     pz_math_label (g_array_index (what_if->trials, PzMathTrial, i).move.token));
  faces = pz_text_list (labels, MAX_TOLD_TRIALS);

  if (end < what_if->trials->len || what_if->rest.token == PZ_MATH_NO_CELL)
    /* Translators: a place, then one or more numbers or operators, as in "3, 5 and 7". */
    return g_strdup_printf (_ ("At %s, trying %s runs into a contradiction."), place, faces);
  /* Translators: a place, one or more numbers or operators that fail, and the one that is right. */
  return g_strdup_printf (_ ("At %s, trying %s runs into a contradiction, which leaves %s."), place,
                          faces, rest);
}

void
pz_math_explain_what_ifs (PzMathExplainer *explainer, const GArray *what_ifs, guint round)
{
  /* Every trial starts from the position at the start of the round. */
  g_autoptr (PzGrid) grid = pz_grid_copy (explainer->grid);
  PzMathExplainer at_start = *explainer;

  at_start.grid = grid;
  for (guint i = 0; i < what_ifs->len; i++)
    {
      const PzMathWhatIf *what_if = &g_array_index (what_ifs, PzMathWhatIf, i);
      const guint told = MIN (what_if->trials->len, MAX_TOLD_TRIALS);

      for (guint j = 0; j < told; j++)
        {
          const PzMathTrial *trial = &g_array_index (what_if->trials, PzMathTrial, j);
          const guint end = j + 1 < told ? j + 1 : what_if->trials->len;
          PzStep *step = pz_path_add_step (explainer->path, &pz_math_techniques[PZ_MATH_BY_WHAT_IF],
                                           round, say_trials (explainer, what_if, j, end));

          give_reasons (explainer, step, PZ_MATH_NO_EQUATION, what_if->rest.cell);
          tell_chain (&at_start, trial, step);
          if (j + 1 == told && what_if->rest.token != PZ_MATH_NO_CELL)
            make_move (explainer, step, what_if->rest);
        }
    }
}

void
pz_math_explain_open_cells (PzMathExplainer *explainer)
{
  g_autoptr (PzGrid) grid = pz_grid_turn (explainer->grid, explainer->turn);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] == PZ_MATH_BLANK)
      g_array_append_val (explainer->path->open, cell);
}
