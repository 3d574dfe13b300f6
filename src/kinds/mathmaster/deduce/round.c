#include "kinds/mathmaster/deduce/round.h"

#include "kinds/mathmaster/deduce/options.h"
#include "kinds/mathmaster/deduce/ways.h"

typedef struct
{
  PzMathPosition *position;
  guint number;
  GArray *deductions;
  guint first; /* those before it belong to earlier rounds */
  PzMathDeadEnd *dead_end;
} Round;

static gboolean
has_moves (const Round *round)
{
  return round->deductions->len > round->first;
}

static void
deduce (Round *round, PzMathTechnique technique, PzMove move, guint equation)
{
  const PzMathBlank *blank = pz_math_context_blank (round->position->context, move.cell);
  PzMathDeduction deduction = { move, technique, round->number, equation, FALSE };

  for (guint i = 0; i < blank->n_equations; i++)
    if (equation == PZ_MATH_NO_EQUATION || equation == blank->equations[i])
      deduction.narrowed |= round->position->completions[blank->equations[i]].narrowed;
  g_array_append_val (round->deductions, deduction);
}

/* The face that all @ways have at @place, or PZ_MATH_NO_CELL. */
static PzToken
agreed_face (const GArray *ways, guint place, gboolean heed_rule)
{
  PzToken agreed = PZ_MATH_NO_CELL;

  for (guint i = 0; i < ways->len; i++)
    {
      const PzMathWay *way = pz_math_way (ways, i);

      if (heed_rule && !way->obeys_rule)
        continue;
      if (agreed != PZ_MATH_NO_CELL && agreed != way->tokens[place])
        return PZ_MATH_NO_CELL;
      agreed = way->tokens[place];
    }
  return agreed;
}

static void
find_agreements (Round *round, PzMathTechnique technique, guint index)
{
  const PzMathEquation *equation = &round->position->context->shape->equations[index];
  const GArray *ways = round->position->completions[index].ways;

  for (guint place = 0; ways != NULL && place < equation->length; place++)
    if (pz_math_position_is_open (round->position, equation->cells[place]))
      {
        const PzToken face = agreed_face (ways, place, technique == PZ_MATH_BY_BOSS_RULE);

        if (face != PZ_MATH_NO_CELL)
          deduce (round, technique, (PzMove){ equation->cells[place], face }, index);
      }
}

/* The techniques that look at one equation at a time. FALSE at a dead end. */
static gboolean
look_at_equations (Round *round, PzMathTechnique technique)
{
  PzMathPosition *position = round->position;

  for (guint i = 0; i < position->context->shape->n_equations; i++)
    {
      if (position->completions[i].n_open > 1
          && (technique == PZ_MATH_BY_LAST_BLANK || pz_math_context_is_spent (position->context)))
        continue;
      if (!pz_math_ways_update (position, i))
        {
          *round->dead_end = (PzMathDeadEnd){ i, PZ_CELL_NONE };
          return FALSE;
        }
      find_agreements (round, technique, i);
    }
  return TRUE;
}

/* Counts in @places the blanks of one sort that each face fits. Returns whether no tile of that
 * sort can be spared: just as many can be placed as there are blanks. */
static gboolean
count_places (const PzMathPosition *position, const PzMathOptions *options, gboolean operators,
              guint *places)
{
  guint blanks = 0;
  guint placeable = 0;

  for (guint i = 0; i < options->n_blanks; i++)
    {
      const PzMathOption *option = &options->blanks[i];

      if (option->blank->is_operator != operators)
        continue;
      if (!option->known)
        return FALSE;
      blanks++;
      for (guint j = 0; j < option->count; j++)
        {
          const PzToken face = pz_math_option_move (options, option, j).token;

          placeable += places[face]++ < position->left[face];
        }
    }
  return placeable == blanks;
}

static void
find_last_places (Round *round, const PzMathOptions *options)
{
  const PzMathPosition *position = round->position;
  g_autofree guint *places = g_new0 (guint, position->context->n_tokens);
  const gboolean needs_numbers = count_places (position, options, FALSE, places);
  const gboolean needs_operators = count_places (position, options, TRUE, places);

  for (guint i = 0; i < options->n_blanks; i++)
    {
      const PzMathOption *option = &options->blanks[i];

      if (!(option->blank->is_operator ? needs_operators : needs_numbers))
        continue;
      for (guint j = 0; j < option->count; j++)
        {
          const PzMove move = pz_math_option_move (options, option, j);

          if (places[move.token] <= position->left[move.token])
            deduce (round, PZ_MATH_BY_LAST_PLACE, move, PZ_MATH_NO_EQUATION);
        }
    }
}

/* The techniques that look at one blank at a time. FALSE at a dead end. */
static gboolean
look_at_blanks (Round *round, PzMathTechnique hardest)
{
  g_autoptr (PzMathOptions) options = pz_math_options_new (round->position);

  for (guint i = 0; i < options->n_blanks; i++)
    if (options->blanks[i].known && options->blanks[i].count == 0)
      {
        *round->dead_end = (PzMathDeadEnd){ PZ_MATH_NO_EQUATION, options->blanks[i].blank->cell };
        return FALSE;
      }

  if (round->position->context->has_tray)
    find_last_places (round, options);
  if (has_moves (round) || hardest < PZ_MATH_BY_CROSSING)
    return TRUE;

  for (guint i = 0; i < options->n_blanks; i++)
    if (options->blanks[i].count == 1)
      deduce (round, PZ_MATH_BY_CROSSING, pz_math_option_move (options, &options->blanks[i], 0),
              PZ_MATH_NO_EQUATION);
  return TRUE;
}

/* Two equations can force the same move. In a trial, two moves can also clash: the second is left
 * out, and the next round finds its equation at a dead end. */
static void
make_moves (Round *round)
{
  guint made = round->first;

  for (guint i = round->first; i < round->deductions->len; i++)
    {
      const PzMathDeduction deduction = *pz_math_deduction (round->deductions, i);

      if (pz_math_position_place (round->position, deduction.move))
        g_array_index (round->deductions, PzMathDeduction, made++) = deduction;
    }
  g_array_set_size (round->deductions, made);
}

PzMathRoundResult
pz_math_play_round (PzMathPosition *position, PzMathTechnique hardest, guint number,
                    GArray *deductions, PzMathDeadEnd *dead_end)
{
  const gboolean is_boss = position->context->rules->results != PZ_MATH_RESULTS_ANY;
  const PzMathTechnique hardest_alone =
      MIN (hardest, is_boss ? PZ_MATH_BY_BOSS_RULE : PZ_MATH_BY_TRAY);
  Round round = { position, number, deductions, deductions->len, dead_end };
  gboolean alive = TRUE;

  for (PzMathTechnique technique = PZ_MATH_BY_LAST_BLANK;
       technique <= hardest_alone && alive && !has_moves (&round); technique++)
    alive = look_at_equations (&round, technique);
  if (alive && !has_moves (&round) && hardest >= PZ_MATH_BY_LAST_PLACE
      && !pz_math_context_is_spent (position->context))
    alive = look_at_blanks (&round, hardest);

  if (!alive)
    {
      g_array_set_size (deductions, round.first);
      return PZ_MATH_ROUND_DEAD_END;
    }
  make_moves (&round);
  return has_moves (&round) ? PZ_MATH_ROUND_PROGRESS : PZ_MATH_ROUND_STUCK;
}
