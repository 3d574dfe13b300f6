#include "kinds/mathmaster/generate/plan.h"

#define LONG_PERCENT 25
#define BLANKS_PER_OPERATOR 4
#define ADVANCED_EXTRA_RANGE 20

/* A boss hides two cells of one equation, and needs two decoys that break its rule. */
#define BOSS_DECOYS 2

/* Between two stages the counts rise evenly, and the techniques are those of the earlier. */
typedef struct
{
  guint level;
  guint equations;
  guint loops;
  guint blanks;
  guint decoys;
  guint largest;
  PzMathTechnique at_least;
  PzMathTechnique at_most;
} Stage;

static const Stage stages[] = {
  { 1, 2, 0, 2, 1, 20, PZ_MATH_BY_LAST_BLANK, PZ_MATH_BY_LAST_BLANK },
  { 8, 5, 1, 5, 2, 34, PZ_MATH_BY_LAST_BLANK, PZ_MATH_BY_LAST_BLANK },
  { 9, 5, 1, 6, 2, 36, PZ_MATH_BY_TRAY, PZ_MATH_BY_BOSS_RULE },
  { 18, 7, 1, 10, 3, 50, PZ_MATH_BY_TRAY, PZ_MATH_BY_LAST_PLACE },
  { 27, 9, 2, 14, 4, 64, PZ_MATH_BY_CROSSING, PZ_MATH_BY_CROSSING },
  { 43, 12, 3, 19, 5, 90, PZ_MATH_BY_WHAT_IF, PZ_MATH_BY_WHAT_IF },
  { 50, 14, 4, 22, 6, 99, PZ_MATH_BY_WHAT_IF, PZ_MATH_BY_WHAT_IF },
};

/* For the sizes from the smallest up. */
static const struct
{
  PzMathLayoutPlan layout;
  guint largest;
} crosswords[] = {
  { { .side = 3, .dense = TRUE, .equations = 5, .most_numbers = 3 }, 40 },
  { { .side = 4, .dense = TRUE, .equations = 7, .most_numbers = 4, .long_percent = 50 }, 60 },
  { { .side = 5, .dense = TRUE, .equations = 10, .most_numbers = 4, .long_percent = 50 }, 80 },
  { { .side = 6, .dense = TRUE, .equations = 16, .most_numbers = 4, .long_percent = 10 }, 99 },
};

static guint
between (guint from, guint to, guint step, guint steps)
{
  return from + ((to - from) * step + steps / 2) / steps;
}

static Stage
stage_at (guint level)
{
  const Stage *from = stages;
  Stage stage;

  while (from[1].level <= level && from[1].level < PZ_MATH_MAX_LEVEL)
    from++;

  const Stage *to = from + 1;
  const guint step = level - from->level;
  const guint steps = to->level - from->level;

  stage = step < steps ? *from : *to;
  stage.equations = between (from->equations, to->equations, step, steps);
  stage.blanks = between (from->blanks, to->blanks, step, steps);
  stage.decoys = between (from->decoys, to->decoys, step, steps);
  stage.largest = between (from->largest, to->largest, step, steps);
  return stage;
}

static PzMathPlan
plan_crossword (guint size)
{
  const guint index = (size - PZ_MATH_MIN_CROSSWORD) / 2;

  return (PzMathPlan){
    .rules = PZ_MATH_DEFAULT_RULES,
    .largest = crosswords[index].largest,
    .layout = crosswords[index].layout,
    .hiding = { .blanks = crosswords[index].layout.equations, .at_most = PZ_MATH_BY_TRAY },
  };
}

static PzMathPlan
plan_level (const PzMathSettings *settings)
{
  const Stage stage = stage_at (settings->level);
  PzMathPlan plan = {
    .rules = PZ_MATH_DEFAULT_RULES,
    .has_tray = TRUE,
    .largest = stage.largest,
    .layout = { .side = 4 + stage.equations / 4,
                .equations = stage.equations,
                .loops = stage.loops,
                .most_numbers = 3 },
    .hiding = { stage.blanks, 0, stage.decoys, stage.at_least, stage.at_most },
  };

  if (settings->mode >= PZ_MATH_MODE_ADVANCED)
    {
      plan.rules.operators = pz_math_mode_operators (settings->mode);
      plan.largest += ADVANCED_EXTRA_RANGE;
      plan.layout.most_numbers = 4;
      plan.layout.long_percent = LONG_PERCENT;
    }
  if (settings->results != PZ_MATH_RESULTS_ANY)
    {
      plan.rules.results = settings->results;
      plan.layout.tail = TRUE;
      plan.hiding.blanks = MAX (stage.blanks, stage.equations + 1);
      plan.hiding.decoys = MAX (stage.decoys, BOSS_DECOYS);
      plan.hiding.at_most = MAX (stage.at_most, PZ_MATH_BY_BOSS_RULE);
    }
  if (settings->results == PZ_MATH_RESULTS_PRIME)
    plan.rules.operators &= ~PZ_MATH_COMPOSITE_OPERATORS;
  if (settings->mode == PZ_MATH_MODE_PRO)
    {
      plan.hiding.operator_blanks = MAX (plan.hiding.blanks / BLANKS_PER_OPERATOR, 1);
      /* An operator has few other answers, so it makes up for only half a number. */
      plan.hiding.blanks += plan.hiding.operator_blanks / 2;
    }
  return plan;
}

PzMathPlan
pz_math_plan (const PzMathSettings *settings)
{
  return settings->mode == PZ_MATH_MODE_CROSSWORD ? plan_crossword (settings->size)
                                                  : plan_level (settings);
}
