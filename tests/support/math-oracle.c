#include "support/math-oracle.h"

#include <string.h>

#include "core/rng.h"

#define LONGEST 15
#define LIMIT G_GINT64_CONSTANT (1000000000000000000)

__extension__ typedef __int128 Big;

/* Undefined where @bottom is 0. */
typedef struct
{
  Big top;
  Big bottom;
} Ratio;

static const Ratio undefined = { 0, 0 };

static Big
euclid (Big a, Big b)
{
  return b == 0 ? ABS (a) : euclid (b, a % b);
}

static Ratio
ratio (Big top, Big bottom)
{
  const Big common = euclid (top, bottom) * (bottom < 0 ? -1 : 1);

  if (bottom == 0 || ABS (top / common) > LIMIT || bottom / common > LIMIT)
    return undefined;
  return (Ratio){ top / common, bottom / common };
}

static Ratio
count_selections (Big from, Big taken, gboolean ordered)
{
  Ratio count = { 1, 1 };

  if (taken > from)
    return undefined;
  if (!ordered && taken > from / 2)
    taken = from - taken;
  for (Big i = 1; i <= taken && count.bottom != 0; i++)
    count = ratio (count.top * (from - taken + i), ordered ? 1 : i);
  return count;
}

static Ratio
logarithm (Big base, Big power)
{
  Big exponent = 0;

  for (; base >= 2 && power > 1 && power % base == 0; power /= base)
    exponent++;
  return base >= 2 && power == 1 ? ratio (exponent, 1) : undefined;
}

static Ratio
combine (Ratio a, PzToken op, Ratio b)
{
  const Big difference = a.top * b.bottom - b.top * a.bottom;

  if (a.bottom == 0 || b.bottom == 0)
    return undefined;
  if (op == PZ_MATH_ADD)
    return ratio (a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
  if (op == PZ_MATH_SUBTRACT || op == PZ_MATH_DIFF)
    return ratio (op == PZ_MATH_DIFF ? ABS (difference) : difference, a.bottom * b.bottom);
  if (op == PZ_MATH_MULTIPLY)
    return ratio (a.top * b.top, a.bottom * b.bottom);
  if (op == PZ_MATH_DIVIDE)
    return ratio (a.top * b.bottom, a.bottom * b.top);

  if (a.bottom != 1 || b.bottom != 1 || a.top < 0 || b.top < 0)
    return undefined;
  if (op == PZ_MATH_REMAINDER)
    return b.top == 0 ? undefined : ratio (a.top % b.top, 1);
  if (op == PZ_MATH_GCD)
    return ratio (euclid (a.top, b.top), 1);
  if (op == PZ_MATH_LCM)
    return ratio (a.top * b.top, MAX (euclid (a.top, b.top), 1));
  if (op == PZ_MATH_LOG)
    return logarithm (a.top, b.top);
  return count_selections (a.top, b.top, op == PZ_MATH_PERM);
}

/* Splits at the operator that is applied last. */
static Ratio
evaluate (const PzToken *tokens, guint length, PzMathOrder order)
{
  guint split = length - 2;

  if (length == 1)
    return (Ratio){ pz_math_value (tokens[0]), 1 };
  for (guint i = 1; i < length && order == PZ_MATH_ORDER_STANDARD; i += 2)
    if (tokens[i] == PZ_MATH_ADD || tokens[i] == PZ_MATH_SUBTRACT || tokens[i] == PZ_MATH_DIFF)
      split = i;
  return combine (evaluate (tokens, split, order), tokens[split],
                  evaluate (tokens + split + 1, length - split - 1, order));
}

static gboolean
obeys (PzMathResults results, Ratio value)
{
  if (results == PZ_MATH_RESULTS_ANY || value.bottom != 1)
    return results == PZ_MATH_RESULTS_ANY;
  if (results != PZ_MATH_RESULTS_PRIME)
    return (value.top % 2 != 0) == (results == PZ_MATH_RESULTS_ODD);
  for (Big divisor = 2; divisor * divisor <= value.top; divisor++)
    if (value.top % divisor == 0)
      return FALSE;
  return value.top >= 2;
}

gboolean
math_oracle_holds (const PzToken *tokens, guint length, const PzMathRules *rules)
{
  for (guint i = 1; i < length; i += 2)
    if (tokens[i] == PZ_MATH_EQUALS)
      {
        const Ratio left = evaluate (tokens, i, rules->order);
        const Ratio right = evaluate (tokens + i + 1, length - i - 1, rules->order);

        return left.bottom != 0 && left.top == right.top && left.bottom == right.bottom
               && obeys (rules->results, left);
      }
  return FALSE;
}

static PzCell
next_cell (const PzGrid *grid, PzCell cell, int down, int right)
{
  const PzCell next = pz_grid_step (grid, cell, down, right);

  return next != PZ_CELL_NONE && grid->cells[next] != PZ_MATH_NO_CELL ? next : PZ_CELL_NONE;
}

/* Whether a run that ends at @last is false. */
static gboolean
ends_false_run (const PzGrid *grid, PzCell last, int down, int right, const PzMathRules *rules)
{
  PzToken run[LONGEST] = { 0 };
  guint length = 0;

  if (grid->cells[last] == PZ_MATH_NO_CELL || next_cell (grid, last, down, right) != PZ_CELL_NONE)
    return FALSE;
  for (PzCell cell = last; cell != PZ_CELL_NONE; cell = next_cell (grid, cell, -down, -right))
    run[LONGEST - ++length] = grid->cells[cell];
  return length > 1 && !math_oracle_holds (run + LONGEST - length, length, rules);
}

static gboolean
stands_for_operator (const PzGrid *grid, PzCell cell)
{
  const int across =
      next_cell (grid, cell, 0, -1) != PZ_CELL_NONE || next_cell (grid, cell, 0, 1) != PZ_CELL_NONE;
  guint place = 0;

  while ((cell = next_cell (grid, cell, across - 1, -across)) != PZ_CELL_NONE)
    place++;
  return place % 2 == 1;
}

typedef struct
{
  const PzMathRules *rules;
  PzGrid *position;
  GPtrArray *answers;
  PzToken last_face;
  guint stock[PZ_MATH_N_TOKENS];
} Permutation;

static void
fill_from (Permutation *permutation, PzCell cell)
{
  PzGrid *position = permutation->position;
  gboolean is_operator;

  for (; cell < pz_grid_area (position) && position->cells[cell] != PZ_MATH_BLANK; cell++)
    if (ends_false_run (position, cell, 0, 1, permutation->rules)
        || ends_false_run (position, cell, 1, 0, permutation->rules))
      return;
  if (cell == pz_grid_area (position))
    {
      g_ptr_array_add (permutation->answers, pz_grid_copy (position));
      return;
    }

  is_operator = stands_for_operator (position, cell);
  for (PzToken face = PZ_MATH_FIRST_OPERATOR; face <= permutation->last_face; face++)
    if (permutation->stock[face] > 0 && pz_math_is_operator (face) == is_operator)
      {
        permutation->stock[face]--;
        position->cells[cell] = face;
        fill_from (permutation, cell);
        permutation->stock[face]++;
      }
  position->cells[cell] = PZ_MATH_BLANK;
}

GPtrArray *
math_oracle_answers (const PzPuzzle *puzzle)
{
  const PzMath *math = pz_math (puzzle);
  g_autoptr (PzGrid) position = pz_grid_copy (puzzle->grid);
  g_autofree Permutation *permutation = g_new0 (Permutation, 1);

  permutation->rules = &math->rules;
  permutation->position = position;
  permutation->answers = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
  permutation->last_face = pz_math_number (math->rules.max);

  for (guint i = 0; math->tray != NULL && i < math->tray->len; i++)
    {
      permutation->stock[g_array_index (math->tray, PzToken, i)]++;
      permutation->last_face = MAX (permutation->last_face, g_array_index (math->tray, PzToken, i));
    }
  for (PzToken face = 0; math->tray == NULL && face <= permutation->last_face; face++)
    if (face >= pz_math_number (math->rules.min)
        || (pz_math_is_operator (face) && (math->rules.operators & PZ_MATH_OPERATOR_BIT (face))))
      permutation->stock[face] = G_MAXUINT;

  fill_from (permutation, 0);
  return permutation->answers;
}

GArray *
math_oracle_unsafe_decoys (const GPtrArray *answers, const PzGrid *intended)
{
  g_autofree gboolean *seen = g_new0 (gboolean, PZ_MATH_N_TOKENS);
  GArray *unsafe = pz_tokens_new ();

  for (guint i = 0; i < answers->len; i++)
    {
      const PzGrid *answer = g_ptr_array_index (answers, i);

      for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
        {
          const PzToken face = answer->cells[cell];

          if (!seen[face] && pz_grid_count (answer, face) > pz_grid_count (intended, face))
            {
              seen[face] = TRUE;
              g_array_append_val (unsafe, face);
            }
        }
    }
  pz_math_sort_faces (unsafe);
  return unsafe;
}

/* In these layouts n is a number and o an operator. */
static const char *const layouts[][8] = {
  { "non=n" },
  { "n=non" },
  { "nonon=n" },
  { "non=non" },
  { "nononon=n" },
  { "n=nonon" },
  { "non=n", ".....", "non=n" },
  { "non=n", "o...o", "n...n", "=...=", "n...n" },
  { "non=n", "o...o", "n...n", "=...=", "non=n" },
  { "non=n", "o.o..", "non=n", "=.=..", "n.n.." },
  { "nonon=n", "..o....", "..non=n", "..=....", "..n...." },
  { ".n...", "non=n", ".n...", ".=...", ".n..." },
};

#define GREATEST_NUMBER 12
#define TRIES_PER_EQUATION 200

static PzToken
random_face (PzRng *rng, const PzMathRules *rules, gboolean is_operator)
{
  if (!is_operator)
    return pz_math_number (pz_rng_between (rng, rules->min, rules->max));
  for (;;)
    {
      const PzToken op =
          (PzToken) pz_rng_between (rng, PZ_MATH_FIRST_OPERATOR, PZ_MATH_LAST_OPERATOR);

      if (rules->operators & PZ_MATH_OPERATOR_BIT (op))
        return op;
    }
}

static PzMathRules
random_rules (PzRng *rng)
{
  PzMathRules rules = PZ_MATH_DEFAULT_RULES;

  rules.order = pz_rng_below (rng, PZ_MATH_N_ORDERS);
  rules.results = pz_rng_chance (rng, 40) ? pz_rng_below (rng, PZ_MATH_N_RESULTS) : 0;
  rules.min = pz_rng_below (rng, 2);
  rules.max = pz_rng_between (rng, GREATEST_NUMBER / 2, GREATEST_NUMBER);
  for (guint op = PZ_MATH_REMAINDER; op <= PZ_MATH_LAST_OPERATOR; op++)
    if (pz_rng_chance (rng, 40))
      rules.operators |= PZ_MATH_OPERATOR_BIT (op);
  return rules;
}

/* Fills the blanks of the run from @first at random until it is true, or gives up. */
static gboolean
fill_run (PzRng *rng, PzGrid *grid, PzCell first, int down, const PzMathRules *rules)
{
  PzCell cells[LONGEST];
  PzToken run[LONGEST] = { 0 };
  guint length = 0;

  for (PzCell cell = first; cell != PZ_CELL_NONE; cell = next_cell (grid, cell, down, 1 - down))
    cells[length++] = cell;
  if (length == 1 || next_cell (grid, first, -down, down - 1) != PZ_CELL_NONE)
    return TRUE;

  for (guint try = 0; try < TRIES_PER_EQUATION; try++)
    {
      for (guint i = 0; i < length; i++)
        run[i] = grid->cells[cells[i]] != PZ_MATH_BLANK ? grid->cells[cells[i]]
                                                        : random_face (rng, rules, i % 2 == 1);
      if (!math_oracle_holds (run, length, rules))
        continue;
      for (guint i = 0; i < length; i++)
        grid->cells[cells[i]] = run[i];
      return TRUE;
    }
  return FALSE;
}

static PzGrid *
random_answer (PzRng *rng, const PzMathRules *rules)
{
  for (;;)
    {
      const char *const *rows = layouts[pz_rng_below (rng, G_N_ELEMENTS (layouts))];
      g_autoptr (PzGrid) grid =
          pz_grid_new ((guint) strlen (rows[0]), g_strv_length ((char **) rows));
      gboolean filled = TRUE;

      for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
        {
          const char mark = rows[pz_grid_row (grid, cell)][pz_grid_column (grid, cell)];

          if (mark != '.')
            grid->cells[cell] = mark == '=' ? PZ_MATH_EQUALS : PZ_MATH_BLANK;
        }
      for (PzCell cell = 0; cell < pz_grid_area (grid) && filled; cell++)
        filled = grid->cells[cell] == PZ_MATH_NO_CELL
                 || (fill_run (rng, grid, cell, 0, rules) && fill_run (rng, grid, cell, 1, rules));
      if (filled)
        return g_steal_pointer (&grid);
    }
}

static PzCell
random_face_cell (PzRng *rng, const PzGrid *answer)
{
  for (;;)
    {
      const PzCell cell = pz_rng_below (rng, pz_grid_area (answer));

      if (pz_math_is_face (answer->cells[cell]))
        return cell;
    }
}

static GArray *
random_tray (PzRng *rng, const PzGrid *grid, const PzGrid *answer, const PzMathRules *rules)
{
  GArray *tray = pz_tokens_new ();

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] == PZ_MATH_BLANK && !pz_rng_chance (rng, 2))
      g_array_append_val (tray, answer->cells[cell]);
  for (guint decoys = pz_rng_below (rng, 5); decoys > 0; decoys--)
    {
      const PzToken decoy = random_face (rng, rules, pz_rng_chance (rng, 25));

      g_array_append_val (tray, decoy);
    }
  return tray;
}

PzPuzzle *
math_random_puzzle (guint32 seed)
{
  PzRng rng = pz_rng_seeded (seed);
  const PzMathRules rules = random_rules (&rng);
  const gboolean has_tray = pz_rng_chance (&rng, 75);
  g_autoptr (PzGrid) answer = random_answer (&rng, &rules);
  g_autoptr (PzGrid) grid = NULL;
  PzPuzzle *puzzle;

  if (pz_rng_chance (&rng, 5))
    {
      const PzCell cell = random_face_cell (&rng, answer);

      answer->cells[cell] = random_face (&rng, &rules, pz_math_is_operator (answer->cells[cell]));
    }
  grid = pz_grid_copy (answer);
  for (guint blanks = pz_rng_between (&rng, 1, has_tray ? 8 : 4); blanks > 0; blanks--)
    grid->cells[random_face_cell (&rng, answer)] = PZ_MATH_BLANK;

  puzzle = pz_puzzle_new (&pz_math_kind, grid);
  pz_math_writable (puzzle)->rules = rules;
  if (has_tray)
    pz_math_writable (puzzle)->tray = random_tray (&rng, grid, answer, &rules);
  if (pz_rng_chance (&rng, 80))
    puzzle->solution = g_steal_pointer (&answer);
  return puzzle;
}
