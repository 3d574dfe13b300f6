/* Fill In the Numbers. */
#include <glib/gi18n.h>

#include "core/error.h"
#include "kinds/mathmaster/finish.h"
#include "kinds/mathmaster/finish/drawing.h"
#include "kinds/mathmaster/generate/fill.h"

/* New numbers stay within so many of the rules' min, where they can. */
#define MODEST_RANGE 60
#define FILLING_ROUNDS 3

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

static gboolean
more_operators_would_do (const PzGrid *drawing, const PzMathRules *rules, PzRng *rng,
                         const PzBudget *budget)
{
  PzMathRules wider = *rules;
  g_autoptr (PzGrid) answer = NULL;
  guint hardest;

  wider.operators |= PZ_MATH_BASIC_OPERATORS;
  if (wider.operators != rules->operators)
    answer = fill_in (drawing, &wider, rng, budget, &hardest);
  return answer != NULL;
}

static void
name_hardest_equation (const PzMathEquation *equation, const PzGrid *drawing,
                       const PzMathRules *rules, GError **error)
{
  g_autofree char *name = pz_math_equation_name (equation, drawing);

  g_set_error (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
               /* Translators: the least and the greatest number, and an equation with its place. */
               _ ("No numbers from %u to %u were found that fit everywhere. The hardest equation "
                  "was %s: clear one of its cells, or allow more numbers."),
               rules->min, rules->max, name);
}

static PzGrid *
keep_what_stays (const PzPuzzle *puzzle, const PzConstraints *constraints)
{
  PzGrid *drawing = pz_math_uncover (puzzle);

  for (PzCell cell = 0; constraints->fresh && cell < pz_grid_area (drawing); cell++)
    if (pz_math_is_number (drawing->cells[cell]) && !pz_constraints_is_locked (constraints, cell))
      drawing->cells[cell] = PZ_MATH_BLANK;
  return drawing;
}

/* The cells that were hidden with a value stay hidden. */
static PzPuzzle *
write_answer (const PzPuzzle *puzzle, const PzGrid *answer)
{
  g_autoptr (PzGrid) before = pz_math_uncover (puzzle);
  g_autoptr (PzGrid) grid = pz_grid_copy (answer);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (before->cells[cell] != puzzle->grid->cells[cell])
      grid->cells[cell] = PZ_MATH_BLANK;
  return pz_math_kind.redraw (puzzle, grid, answer);
}

PzPuzzle *
pz_math_finish_numbers (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
                        const PzBudget *budget, GError **error)
{
  const PzMathRules *rules = &pz_math (puzzle)->rules;
  g_autoptr (PzGrid) drawing = keep_what_stays (puzzle, constraints);
  g_autoptr (PzMathShape) shape = pz_math_read_drawing (drawing, rules, error);
  g_autoptr (PzGrid) answer = NULL;
  PzRng rng = pz_rng_seeded (seed);
  guint hardest;

  if (shape == NULL)
    return NULL;
  if (shape->n_blanks == 0)
    return pz_math_refuse (error, _ ("Nothing is left to fill in. Type ? where a number or an "
                                     "operator should be chosen."));

  answer = fill_in (drawing, rules, &rng, budget, &hardest);
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  if (answer != NULL)
    return write_answer (puzzle, answer);
  if (more_operators_would_do (drawing, rules, &rng, budget))
    return pz_math_refuse (error, _ ("The operators are in the way: allow another."));
  name_hardest_equation (&shape->equations[hardest], drawing, rules, error);
  return NULL;
}
