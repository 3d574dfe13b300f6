#include "kinds/mathmaster/generate/imitate.h"

#include "kinds/mathmaster/generate/plan.h"
#include "kinds/mathmaster/shape.h"

#define LEVELS_IN_A_SHIFT 9
#define SHORT_EQUATION 5 /* cells */

static PzMathMode
find_mode (const PzPuzzle *puzzle, const PzMathShape *shape)
{
  PzMathMode mode = PZ_MATH_MODE_NORMAL;

  if (pz_math (puzzle)->tray == NULL)
    return PZ_MATH_MODE_CROSSWORD;
  for (guint i = 0; i < shape->n_blanks; i++)
    if (shape->blanks[i].is_operator)
      return PZ_MATH_MODE_PRO;
  for (guint i = 0; i < shape->n_equations; i++)
    if (shape->equations[i].length > SHORT_EQUATION)
      mode = PZ_MATH_MODE_ADVANCED;
  if ((pz_math (puzzle)->rules.operators & ~PZ_MATH_BASIC_OPERATORS) != 0)
    mode = PZ_MATH_MODE_ADVANCED;
  return mode;
}

char *
pz_math_imitate (const PzPuzzle *puzzle, PzGrade grade, int shift)
{
  const PzMathRules *rules = &pz_math (puzzle)->rules;
  const guint side = MAX (puzzle->grid->width, puzzle->grid->height) | 1;
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathSettings settings = pz_math_default_settings;
  int level;

  settings.mode = find_mode (puzzle, shape);
  settings.results = rules->results;
  settings.size = CLAMP (side, PZ_MATH_MIN_CROSSWORD, PZ_MATH_MAX_CROSSWORD);
  settings.difficulty = CLAMP ((int) grade + shift, PZ_GRADE_EASY, PZ_GRADE_EXPERT);
  settings.operators = rules->operators;
  if (rules->min < rules->max)
    {
      settings.min = rules->min;
      settings.max = rules->max;
    }

  settings.level = PZ_MATH_MIN_LEVEL;
  while (settings.level < PZ_MATH_MAX_LEVEL && settings.mode != PZ_MATH_MODE_CROSSWORD
         && pz_math_plan (&settings).hiding.blanks < shape->n_blanks)
    settings.level++;
  level = (int) settings.level + shift * LEVELS_IN_A_SHIFT;
  settings.level = CLAMP (level, PZ_MATH_MIN_LEVEL, PZ_MATH_MAX_LEVEL);
  return pz_math_settings_spell (&settings, NULL);
}
