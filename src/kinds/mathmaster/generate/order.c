#include "kinds/mathmaster/generate/order.h"

/* The levels are planned for numbers up to this, and a greater --max stretches them. */
#define PLANNED_RANGE 100

/* How many of the places for an equation a layout can be expected to fill, in percent. */
#define FULLEST_LAYOUT 75

#define NUMBERS_IN_EQUATION 3

/* A tutorial has at least so many equations. */
static const guint equations_for[PZ_MATH_N_TECHNIQUES] = {
  [PZ_MATH_BY_LAST_PLACE] = 3, [PZ_MATH_BY_CROSSING] = 3, [PZ_MATH_BY_WHAT_IF] = 5
};

static void
keep_to_numbers (PzMathPlan *plan, const PzMathSettings *settings)
{
  const guint least = MAX (settings->min, 1);
  const gboolean stretches =
      settings->max > PLANNED_RANGE && settings->max != pz_math_default_settings.max;

  if (stretches)
    plan->largest = plan->largest * settings->max / PLANNED_RANGE;
  /* A sum is at least twice the least number, and a product its square. */
  plan->largest += 3 * (least - 1);
  if (!(plan->rules.operators & ~plan->idle_operators
        & (PZ_MATH_OPERATOR_BIT (PZ_MATH_ADD) | PZ_MATH_OPERATOR_BIT (PZ_MATH_SUBTRACT))))
    plan->largest = MAX (3 * plan->largest, 4 * least * least);
  plan->largest = MIN (plan->largest, settings->max);
  plan->rules.min = settings->min;
  plan->rules.max = settings->max;
}

static void
keep_to_operators (PzMathPlan *plan, const PzMathSettings *settings)
{
  if (settings->operators == 0)
    return;
  plan->rules.operators = settings->operators;
  if (settings->results == PZ_MATH_RESULTS_PRIME
      && (settings->operators & ~PZ_MATH_COMPOSITE_OPERATORS))
    plan->idle_operators = PZ_MATH_COMPOSITE_OPERATORS;
}

/* Blanks and loops keep their proportion. */
static void
set_equations (PzMathPlan *plan, guint equations)
{
  const guint planned = plan->layout.equations;

  plan->layout.equations = equations;
  plan->layout.loops = plan->layout.loops * equations / planned;
  plan->hiding.blanks = MAX (plan->hiding.blanks * equations / planned, equations);
  if (plan->hiding.operator_blanks > 0)
    plan->hiding.operator_blanks = MAX (plan->hiding.operator_blanks * equations / planned, 1);
}

static void
keep_to_size (PzMathPlan *plan, const PzMathSettings *settings)
{
  const guint rows = (MIN (settings->max_height, PZ_MATH_MAX_GENERATED_SIDE) + 1) / 2;
  const guint columns = (MIN (settings->max_width, PZ_MATH_MAX_GENERATED_SIDE) + 1) / 2;
  const guint places =
      rows * (columns / NUMBERS_IN_EQUATION) + columns * (rows / NUMBERS_IN_EQUATION);

  plan->layout.most_lines[0] = rows;
  plan->layout.most_lines[1] = columns;
  set_equations (plan, MIN (plan->layout.equations, places * FULLEST_LAYOUT / 100));
}

static void
teach (PzMathPlan *plan, PzMathTechnique technique)
{
  plan->hiding.at_least = plan->hiding.at_most = technique;
  plan->hiding.is_loose = TRUE;
  if (plan->layout.equations < equations_for[technique] && !plan->layout.dense)
    set_equations (plan, equations_for[technique]);
}

static void
aim_at_grade (PzMathHidingPlan *hiding, PzGrade grade, gboolean has_lesson)
{
  static const PzMathTechnique hardest_of[] = { [PZ_GRADE_EASY] = PZ_MATH_BY_LAST_BLANK,
                                                [PZ_GRADE_MEDIUM] = PZ_MATH_BY_TRAY,
                                                [PZ_GRADE_HARD] = PZ_MATH_BY_CROSSING,
                                                [PZ_GRADE_EXPERT] = PZ_MATH_BY_WHAT_IF };

  hiding->grade = grade;
  hiding->is_loose = TRUE;
  if (!has_lesson)
    hiding->at_least = hiding->at_most = hardest_of[grade];
}

PzMathPlan
pz_math_plan_to_order (const PzMathSettings *settings)
{
  const gboolean is_crossword = settings->mode == PZ_MATH_MODE_CROSSWORD;
  PzMathPlan plan = pz_math_plan (settings);

  keep_to_operators (&plan, settings);
  keep_to_numbers (&plan, settings);
  if (settings->lesson != NULL)
    teach (&plan, (PzMathTechnique) (settings->lesson - pz_math_techniques));
  if (!is_crossword)
    keep_to_size (&plan, settings);
  else if (settings->difficulty != PZ_GRADE_NONE)
    aim_at_grade (&plan.hiding, settings->difficulty, settings->lesson != NULL);

  /* Without a tray, two hidden numbers of one equation hardly ever have only one answer. */
  plan.hiding.may_hide_operators = is_crossword || settings->mode == PZ_MATH_MODE_PRO;
  plan.hiding.obeys_operators = TRUE;
  return plan;
}
