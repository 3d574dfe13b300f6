#include "kinds/mathmaster/verify.h"

#include "kinds/mathmaster/arithmetic.h"

#define SHORTEST_EQUATION 5
#define LONGEST_SIDE 7

static gboolean
may_be_typed (const PzMathRules *rules, PzToken face)
{
  if (pz_math_is_operator (face))
    return (rules->operators & PZ_MATH_OPERATOR_BIT (face)) != 0;
  return pz_math_value (face) >= rules->min && pz_math_value (face) <= rules->max;
}

static gboolean
fills_only_the_blanks (const PzPuzzle *puzzle, const PzGrid *answer)
{
  const PzMath *math = pz_math (puzzle);
  g_autofree guint16 *tiles = g_new0 (guint16, PZ_MATH_N_TOKENS);

  for (guint i = 0; math->tray != NULL && i < math->tray->len; i++)
    tiles[g_array_index (math->tray, PzToken, i)]++;

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    {
      const PzToken given = puzzle->grid->cells[cell];
      const PzToken token = answer->cells[cell];

      if (given != PZ_MATH_BLANK)
        {
          if (token != given)
            return FALSE;
        }
      else if (!pz_math_is_face (token)
               || !(math->tray != NULL ? tiles[token]-- > 0 : may_be_typed (&math->rules, token)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_true_equation (const PzToken *run, guint length, const PzMathRules *rules)
{
  guint equals_signs = 0;

  for (guint place = 0; place < length; place++)
    {
      if (pz_math_is_number (run[place]) != (place % 2 == 0))
        return FALSE;
      if (run[place] == PZ_MATH_EQUALS && MAX (place, length - place - 1) > LONGEST_SIDE)
        return FALSE;
      equals_signs += run[place] == PZ_MATH_EQUALS;
    }
  return length >= SHORTEST_EQUATION && length % 2 == 1 && equals_signs == 1
         && pz_math_holds (run, length, rules);
}

static gboolean
has_neighbour (const PzGrid *grid, PzCell cell, int down, int right)
{
  const PzCell neighbour = pz_grid_step (grid, cell, down, right);

  return neighbour != PZ_CELL_NONE && grid->cells[neighbour] != PZ_MATH_NO_CELL;
}

/* Every run across is a true equation, or one cell of a run down. */
static gboolean
rows_hold (const PzGrid *answer, const PzMathRules *rules)
{
  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    {
      guint length = 1;

      if (answer->cells[cell] == PZ_MATH_NO_CELL || has_neighbour (answer, cell, 0, -1))
        continue;
      while (has_neighbour (answer, cell + length - 1, 0, 1))
        length++;
      if (length > 1 ? !is_true_equation (&answer->cells[cell], length, rules)
                     : !has_neighbour (answer, cell, -1, 0) && !has_neighbour (answer, cell, 1, 0))
        return FALSE;
    }
  return TRUE;
}

gboolean
pz_math_verify (const PzPuzzle *puzzle, const PzGrid *answer)
{
  const PzMathRules *rules = &pz_math (puzzle)->rules;
  g_autoptr (PzGrid) columns = pz_grid_turn (answer, PZ_TURN_TRANSPOSE);

  return answer->width == puzzle->grid->width && answer->height == puzzle->grid->height
         && fills_only_the_blanks (puzzle, answer) && rows_hold (answer, rules)
         && rows_hold (columns, rules);
}
