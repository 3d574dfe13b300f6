#include "kinds/mathmaster/deduce.h"

#include <math.h>

#include "kinds/mathmaster/deduce/explain.h"
#include "kinds/mathmaster/deduce/options.h"

/* The work for a whole path at effort 1, and for one of the generator's many questions, without and
 * with a grade. Generated boards depend on the last two. */
#define PATH_WORK G_GUINT64_CONSTANT (40000000)
#define PROOF_WORK 600000
#define GRADING_WORK 3000000

#define EXPERT_WHAT_IF_ROUNDS 3

/* The labour that puts a score halfway between its grade and the next. */
#define HALFWAY_LABOUR 60

/* Scores have three decimals. */
#define SCORE_STEPS 1000

/* The labour of a round. Each blank that it fills adds the number of the technique's grade. */
static const guint round_labour[PZ_MATH_N_TECHNIQUES] = { 1, 3, 4, 5, 8, 20, 40 };

typedef struct
{
  PzMathPosition *position;
  const PzGrid *answer;
  PzMathExplainer *explainer; /* NULL where no words are wanted */
  gboolean graded;
  guint n_rounds;
  guint rounds_of[PZ_MATH_N_TECHNIQUES];
  guint n_filled;
  guint labour;
} Walk;

static void
end_round (Walk *walk, PzMathTechnique technique)
{
  const guint n_filled = walk->position->context->shape->n_blanks - walk->position->n_open;

  walk->labour +=
      round_labour[technique] + (n_filled - walk->n_filled) * pz_math_techniques[technique].grade;
  walk->n_filled = n_filled;
  walk->n_rounds++;
  walk->rounds_of[technique]++;
}

static gboolean
deduce_directly (Walk *walk, PzMathTechnique hardest)
{
  g_autoptr (GArray) deductions = pz_math_deductions_new ();
  PzMathDeadEnd dead_end;

  if (pz_math_play_round (walk->position, hardest, walk->n_rounds + 1, deductions, &dead_end)
      != PZ_MATH_ROUND_PROGRESS)
    return FALSE;

  end_round (walk, pz_math_deduction (deductions, 0)->technique);
  if (walk->explainer != NULL)
    pz_math_explain_deductions (walk->explainer, deductions);
  return TRUE;
}

static gboolean
deduce_by_trial (Walk *walk)
{
  /* Only a grade needs whole rounds. The simpler techniques take over sooner after one blank. */
  const guint most = walk->graded ? G_MAXUINT : 1;
  g_autoptr (GArray) what_ifs = pz_math_what_ifs_find (walk->position, walk->answer, most);

  if (what_ifs->len == 0)
    return FALSE;

  if (walk->explainer != NULL)
    {
      pz_math_what_ifs_tidy (what_ifs, walk->position);
      pz_math_explain_what_ifs (walk->explainer, what_ifs, walk->n_rounds + 1);
    }
  pz_math_what_ifs_apply (what_ifs, walk->position);
  end_round (walk, PZ_MATH_BY_WHAT_IF);
  return TRUE;
}

/* Whether the techniques up to @hardest fill every blank. */
static gboolean
walk_on (Walk *walk, PzMathTechnique hardest)
{
  while (walk->position->n_open > 0)
    if (g_cancellable_is_cancelled (walk->position->context->cancellable)
        || !(deduce_directly (walk, hardest)
             || (hardest >= PZ_MATH_BY_WHAT_IF && deduce_by_trial (walk))))
      return FALSE;
  return TRUE;
}

/* The blank with the fewest faces, as far as the budget lets that be known. */
static PzCell
blank_to_guess (const PzMathPosition *position)
{
  const PzMathBlank *blank = position->context->shape->blanks;
  g_autoptr (PzMathOptions) options = NULL;
  guint fewest = G_MAXUINT;

  while (!pz_math_position_is_open (position, blank->cell))
    blank++;
  if (pz_math_context_is_spent (position->context))
    return blank->cell;

  options = pz_math_options_new (position);
  for (guint i = 0; i < options->n_blanks; i++)
    if (options->blanks[i].known && options->blanks[i].count < fewest)
      {
        fewest = options->blanks[i].count;
        blank = options->blanks[i].blank;
      }
  return blank->cell;
}

static void
guess (Walk *walk)
{
  const PzCell cell = blank_to_guess (walk->position);
  const PzMathDeduction deduction = { .move = { cell, walk->answer->cells[cell] },
                                      .technique = PZ_MATH_BY_GUESS,
                                      .round = walk->n_rounds + 1,
                                      .equation = PZ_MATH_NO_EQUATION };
  g_autoptr (GArray) deductions = pz_math_deductions_new ();

  g_array_append_val (deductions, deduction);
  pz_math_position_place (walk->position, deduction.move);
  pz_math_explain_deductions (walk->explainer, deductions);
  end_round (walk, PZ_MATH_BY_GUESS);
}

static PzMathTechnique
hardest_used (const Walk *walk)
{
  PzMathTechnique technique = PZ_MATH_BY_GUESS;

  while (technique > PZ_MATH_BY_LAST_BLANK && walk->rounds_of[technique] == 0)
    technique--;
  return technique;
}

/* Larger numbers and operators beyond + and − are slower to work with, and each tile is one more to
 * try. */
static double
measure_arithmetic (const PzGrid *answer, const GArray *tray)
{
  double work = tray != NULL ? tray->len / 2.0 : 0;

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    if (pz_math_is_number (answer->cells[cell]))
      work += log10 (1 + pz_math_value (answer->cells[cell])) / 2;
    else if (pz_math_is_operator (answer->cells[cell]))
      work += answer->cells[cell] > PZ_MATH_SUBTRACT;
  return work;
}

static PzGrade
grade_of (const Walk *walk)
{
  return walk->rounds_of[PZ_MATH_BY_WHAT_IF] >= EXPERT_WHAT_IF_ROUNDS
             ? PZ_GRADE_EXPERT
             : pz_math_techniques[hardest_used (walk)].grade;
}

static void
grade (const Walk *walk, PzPath *path)
{
  const guint fraction = SCORE_STEPS * walk->labour / (walk->labour + HALFWAY_LABOUR);

  path->grade = grade_of (walk);
  path->score = (double) (SCORE_STEPS * path->grade + fraction) / SCORE_STEPS;
}

/* On a board with several answers, the last what-ifs may lead to no move at all. */
static void
drop_idle_ending (PzPath *path)
{
  while (path->steps->len > 0
         && ((const PzStep *) g_ptr_array_index (path->steps, path->steps->len - 1))->moves->len
                == 0)
    g_ptr_array_remove_index (path->steps, path->steps->len - 1);
}

/* The walk is on the canonical one of a board and its transpose, so that neither a tie nor the end
 * of the budget can tell them apart. */
static void
tell_path (const PzPuzzle *drawn, const PzReport *report, const PzBudget *budget, PzPath *path)
{
  const PzTurn turn = pz_puzzle_canonical_turn (drawn);
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_turn (drawn, turn);
  g_autoptr (PzGrid) answer = pz_grid_turn (report->solution, turn);
  g_autoptr (PzGrid) told = pz_grid_copy (puzzle->grid);
  g_autoptr (PzMathContext) context =
      pz_math_context_new (puzzle, PATH_WORK * budget->effort, budget->cancellable);
  g_autoptr (PzMathPosition) position = pz_math_position_new (context, puzzle);
  PzMathExplainer explainer = { path, context, told, drawn->grid, turn };
  Walk walk = { .position = position, .answer = answer, .explainer = &explainer, .graded = TRUE };

  while (!walk_on (&walk, PZ_MATH_BY_WHAT_IF))
    {
      if (report->solutions != PZ_SOLUTIONS_ONE || pz_budget_is_cancelled (budget))
        {
          drop_idle_ending (path);
          pz_math_explain_open_cells (&explainer);
          return;
        }
      guess (&walk);
    }
  grade (&walk, path);
  pz_path_set_challenge (path, pz_path_measure_work (path)
                                   + measure_arithmetic (answer, pz_math (puzzle)->tray));
}

PzPath *
pz_math_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  PzPath *path = pz_path_new ();

  if (report->solution != NULL)
    tell_path (puzzle, report, budget, path);
  return path;
}

/* A round that the end of the work cut short would make one round count as two. */
PzMathDemands
pz_math_measure_demands (const PzPuzzle *puzzle, PzMathTechnique hardest, gboolean graded,
                         const PzBudget *budget)
{
  g_autoptr (PzMathContext) context =
      pz_math_context_new (puzzle, graded ? GRADING_WORK : PROOF_WORK, budget->cancellable);
  g_autoptr (PzMathPosition) position = pz_math_position_new (context, puzzle);
  Walk walk = { .position = position, .answer = puzzle->solution, .graded = graded };

  if (!walk_on (&walk, hardest) || (graded && pz_math_context_is_spent (context)))
    return (PzMathDemands){ PZ_MATH_BY_GUESS, .work = context->work };
  return (PzMathDemands){ hardest_used (&walk), graded ? walk.rounds_of[PZ_MATH_BY_WHAT_IF] : 0,
                          graded ? grade_of (&walk) : PZ_GRADE_NONE, context->work };
}

PzMathTechnique
pz_math_technique_needed (const PzPuzzle *puzzle, PzMathTechnique hardest, const PzBudget *budget)
{
  return pz_math_measure_demands (puzzle, hardest, FALSE, budget).hardest;
}
