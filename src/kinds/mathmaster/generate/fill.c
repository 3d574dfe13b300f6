#include "kinds/mathmaster/generate/fill.h"

#include "kinds/mathmaster/deduce/invert.h"
#include "kinds/mathmaster/generate/equation-quality.h"

/* After so many tries for a slot, an earlier equation is redone. */
#define TRIES_PER_SLOT 500

/* Tries that keep their operators, so that those that are hard to place get their turn. */
#define TRIES_PER_OPERATORS 16

/* For the whole drawing, for each of its equations. */
#define TRIES_PER_EQUATION 1000

/* Going through so many numbers counts as a further try for the whole drawing. */
#define NUMBERS_PER_TRY 200

/* How often each operator is tried before the board has one; each use makes that rarer. Those that
 * seldom fit get more tries. */
static const guint operator_weights[PZ_MATH_ZERO] = {
  [PZ_MATH_ADD] = 600,     [PZ_MATH_SUBTRACT] = 600,  [PZ_MATH_MULTIPLY] = 900,
  [PZ_MATH_DIVIDE] = 1100, [PZ_MATH_REMAINDER] = 200, [PZ_MATH_GCD] = 250,
  [PZ_MATH_LCM] = 250,     [PZ_MATH_CHOOSE] = 800,    [PZ_MATH_PERM] = 800,
  [PZ_MATH_LOG] = 800,     [PZ_MATH_DIFF] = 120,
};

/* Beside × and its like, a number mostly comes from the times tables. */
#define TIMES_TABLE 12
#define TIMES_TABLE_PERCENT 75

/* How often one number may be chosen: twice, and once more for each so many equations. Else the
 * number 2 would be everywhere. */
#define EQUATIONS_PER_REPEAT 14

/* An equation, and the blanks that are left to it when its turn comes. */
typedef struct
{
  guint index;
  const PzMathEquation *equation;
  PzToken given[PZ_MATH_MAX_LENGTH];           /* with those blanks */
  guint numbers[2 * PZ_MATH_MAX_SIDE_NUMBERS]; /* the places of those that take a number */
  guint n_numbers;
  guint cause; /* the latest slot that fills one of its other cells, else itself */
  guint tries;
  guint failures;
  guint64 key; /* of its numbers, once filled */
} Slot;

typedef struct
{
  const PzMathFilling *filling;
  const PzMathShape *shape;
  PzRng *rng;
  PzGrid *grid;
  Slot *slots;
  guint n_slots;
  guint *uses; /* for each token, how often the filled slots have chosen it */
  guint tries;
} Filler;

static guint
count_open_numbers (const PzMathEquation *equation, const PzGrid *grid)
{
  guint count = 0;

  for (guint place = 0; place < equation->length; place += 2)
    count += grid->cells[equation->cells[place]] == PZ_MATH_BLANK;
  return count;
}

/* @owners tells which slot fills each cell, counting from 1. */
static void
add_slot (Filler *filler, guint index, guint *owners)
{
  Slot *slot = &filler->slots[filler->n_slots];
  guint latest = 0;

  *slot = (Slot){ .index = index, .equation = &filler->shape->equations[index] };
  pz_math_equation_read (slot->equation, filler->grid, slot->given);
  for (guint place = 0; place < slot->equation->length; place++)
    {
      const PzCell cell = slot->equation->cells[place];

      latest = MAX (latest, owners[cell]);
      if (slot->given[place] != PZ_MATH_BLANK)
        continue;
      if (place % 2 == 0)
        slot->numbers[slot->n_numbers++] = place;
      owners[cell] = filler->n_slots + 1;
      filler->grid->cells[cell] = PZ_MATH_NO_CELL;
    }
  slot->cause = latest > 0 ? latest - 1 : filler->n_slots;
  filler->n_slots++;
}

/* The equation with the least freedom goes next, before others take that too. */
static void
order_slots (Filler *filler)
{
  const PzMathShape *shape = filler->shape;
  g_autofree guint *owners = g_new0 (guint, pz_grid_area (filler->grid));
  g_autofree gboolean *waiting = g_new0 (gboolean, shape->n_equations);

  for (guint i = 0; i < shape->n_blanks; i++)
    for (guint j = 0; j < shape->blanks[i].n_equations; j++)
      waiting[shape->blanks[i].equations[j]] = TRUE;

  for (;;)
    {
      guint fewest = G_MAXUINT;
      guint next = 0;

      for (guint i = 0; i < shape->n_equations; i++)
        if (waiting[i] && count_open_numbers (&shape->equations[i], filler->grid) < fewest)
          {
            fewest = count_open_numbers (&shape->equations[i], filler->grid);
            next = i;
          }
      if (fewest == G_MAXUINT)
        return;
      waiting[next] = FALSE;
      add_slot (filler, next, owners);
    }
}

/* PZ_MATH_BLANK if the rules offer none. */
static PzToken
draw_operator (Filler *filler)
{
  PzToken chosen = PZ_MATH_BLANK;
  guint total = 0;

  for (guint op = PZ_MATH_FIRST_OPERATOR; op <= PZ_MATH_LAST_OPERATOR; op++)
    if (filler->filling->rules->operators & PZ_MATH_OPERATOR_BIT (op))
      {
        const guint uses = filler->uses[op];
        const guint weight = 1 + operator_weights[op] / (1 + uses) / (1 + uses);

        total += weight;
        if (pz_rng_below (filler->rng, total) < weight)
          chosen = (PzToken) op;
      }
  return chosen;
}

static PzToken
draw_number (Filler *filler, const Slot *slot, const PzToken *tokens)
{
  const guint least = filler->filling->rules->min;
  const guint largest = filler->filling->largest;
  gboolean multiplies = FALSE;
  guint first;
  guint second;

  for (guint place = 1; place < slot->equation->length; place += 2)
    multiplies |= place != slot->equation->equals
                  && !pz_math_binds_loosely (tokens[place], PZ_MATH_ORDER_STANDARD);
  if (multiplies && pz_rng_chance (filler->rng, TIMES_TABLE_PERCENT))
    return pz_math_number (
        pz_rng_between (filler->rng, least, CLAMP (TIMES_TABLE, least, largest)));

  first = pz_rng_between (filler->rng, least, largest);
  second = pz_rng_between (filler->rng, least, largest);
  return pz_math_number (MIN (first, second));
}

/* Whether a new number obeys the boss rule wherever it is a side by itself. */
static gboolean
can_be_result (const Filler *filler, PzCell cell, PzToken number)
{
  const PzMathBlank *blank = &filler->shape->blanks[filler->shape->blank_at[cell]];

  for (guint i = 0; i < blank->n_equations; i++)
    {
      const PzMathEquation *equation = &filler->shape->equations[blank->equations[i]];

      if (equation->equals + 2 == equation->length && equation->cells[equation->length - 1] == cell)
        return pz_math_results_allow (filler->filling->rules->results,
                                      pz_math_whole (pz_math_value (number)));
    }
  return TRUE;
}

static gboolean
demands_quality (const Filler *filler, const Slot *slot)
{
  return filler->filling->strict_quality || slot->tries < TRIES_PER_SLOT / 2;
}

static gboolean
is_good (const Filler *filler, const Slot *slot, const PzToken *tokens)
{
  const PzMathFilling *filling = filler->filling;
  const PzMathEquation *equation = slot->equation;

  if (!pz_math_holds (tokens, equation->length, filling->rules))
    return FALSE;
  for (guint i = 0; i < slot->n_numbers; i++)
    if (!can_be_result (filler, equation->cells[slot->numbers[i]], tokens[slot->numbers[i]]))
      return FALSE;
  if (!demands_quality (filler, slot))
    return pz_math_detours (tokens, equation->length, filling->rules->order) == PZ_MATH_DETOUR_NONE;

  for (guint i = 0; i < slot->n_numbers; i++)
    if (filler->uses[tokens[slot->numbers[i]]]
        >= 2 + filling->extra_repeats + filler->n_slots / EQUATIONS_PER_REPEAT)
      return FALSE;
  for (const Slot *earlier = filler->slots; earlier < slot; earlier++)
    if (earlier->key == pz_math_numbers_key (equation, tokens))
      return FALSE;
  return pz_math_is_nontrivial (equation, tokens, filling->rules->max);
}

/* One try: draws all the new numbers but one, and looks for a last that makes it good. */
static gboolean
try_numbers (Filler *filler, const Slot *slot, PzToken *tokens)
{
  guint low = filler->filling->rules->min;
  guint high = filler->filling->largest;
  guint last;
  guint offset;

  if (slot->n_numbers == 0)
    return is_good (filler, slot, tokens);

  last = slot->numbers[pz_rng_below (filler->rng, slot->n_numbers)];
  for (guint i = 0; i < slot->n_numbers; i++)
    tokens[slot->numbers[i]] = draw_number (filler, slot, tokens);
  offset = pz_math_value (tokens[last]) - low;

  pz_math_narrow_missing (slot->equation, tokens, last, filler->filling->rules->order, &low, &high);
  filler->tries += (high + 1 - low) / NUMBERS_PER_TRY;
  for (guint i = 0; low + i <= high; i++)
    {
      tokens[last] = pz_math_number (low + (offset + i) % (high - low + 1));
      if (is_good (filler, slot, tokens))
        return TRUE;
    }
  return FALSE;
}

/* Reads the slot's equation with new operators. FALSE if those will not do. */
static gboolean
choose_operators (Filler *filler, const Slot *slot, PzToken *tokens)
{
  pz_math_equation_read (slot->equation, filler->grid, tokens);
  for (guint place = 1; place < slot->equation->length; place += 2)
    {
      if (slot->given[place] == PZ_MATH_BLANK)
        tokens[place] = draw_operator (filler);
      if (tokens[place] == PZ_MATH_BLANK)
        return FALSE;
    }
  return !demands_quality (filler, slot) || !pz_math_order_may_matter (slot->equation, tokens);
}

static gboolean
fill_slot (Filler *filler, Slot *slot)
{
  PzToken tokens[PZ_MATH_MAX_LENGTH];
  gboolean found = FALSE;

  while (!found && slot->tries + TRIES_PER_OPERATORS <= TRIES_PER_SLOT)
    {
      /* With one number to find, a try leaves nothing to chance but the operators. */
      const guint repeats = slot->n_numbers > 1 ? TRIES_PER_OPERATORS : 1;

      slot->tries += TRIES_PER_OPERATORS;
      filler->tries += repeats;
      if (choose_operators (filler, slot, tokens))
        for (guint i = 0; i < repeats && !found; i++)
          found = try_numbers (filler, slot, tokens);
    }
  if (!found)
    return FALSE;

  slot->key = pz_math_numbers_key (slot->equation, tokens);
  for (guint place = 0; place < slot->equation->length; place++)
    {
      filler->grid->cells[slot->equation->cells[place]] = tokens[place];
      if (slot->given[place] == PZ_MATH_BLANK)
        filler->uses[tokens[place]]++;
    }
  return TRUE;
}

/* Undoes the slots from the cause of the one that @failed, and returns that cause. */
static guint
go_back (Filler *filler, guint failed)
{
  const guint cause = filler->slots[failed].cause;

  filler->slots[failed].failures++;
  filler->slots[failed].tries = 0;
  for (guint i = cause; i < failed; i++)
    {
      Slot *slot = &filler->slots[i];

      if (i > cause)
        slot->tries = 0;
      for (guint place = 0; place < slot->equation->length; place++)
        if (slot->given[place] == PZ_MATH_BLANK)
          filler->uses[filler->grid->cells[slot->equation->cells[place]]]--;
    }
  return cause;
}

PzGrid *
pz_math_fill (const PzGrid *drawing, const PzMathFilling *filling, PzRng *rng,
              const PzBudget *budget, guint *hardest)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (drawing);
  g_autoptr (PzGrid) grid = pz_grid_copy (drawing);
  g_autofree Slot *slots = g_new (Slot, shape->n_equations);
  g_autofree guint *uses = g_new0 (guint, pz_math_number (filling->largest) + 1);
  Filler filler = { filling, shape, rng, grid, slots, .uses = uses };
  const Slot *worst = slots;
  guint next = 0;

  order_slots (&filler);
  while (next < filler.n_slots && filler.tries < TRIES_PER_EQUATION * filler.n_slots
         && !pz_budget_is_cancelled (budget))
    next = fill_slot (&filler, &slots[next]) ? next + 1 : go_back (&filler, next);
  if (next == filler.n_slots)
    return g_steal_pointer (&grid);

  for (guint i = 0; i < filler.n_slots; i++)
    if (slots[i].failures > worst->failures)
      worst = &slots[i];
  *hardest = worst->index;
  return NULL;
}
