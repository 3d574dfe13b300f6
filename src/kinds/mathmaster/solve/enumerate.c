#include "kinds/mathmaster/solve/enumerate.h"

#include "kinds/mathmaster/arithmetic.h"

#define MOST_WORK (1 << 20)

/* A step with a division in it, against an addition. */
#define DIVISION_WORK 8

/* A token's marks have a bit for each slot in which it completes the equation, and this one if the
 * last slot may take it. */
#define LAST_SLOT_TAKES (1U << PZ_MATH_MAX_LENGTH)

/* A side as far as it has been read: sum, loose operator, term, tight operator. An operator that
 * is not there is PZ_MATH_NO_CELL. */
typedef struct
{
  PzMathValue sum;
  PzMathValue term;
  PzToken loose;
  PzToken tight;
} Partial;

/* The slots are the places of the equation, with the sides in whichever order is cheaper. */
typedef struct
{
  PzMathFilter *filter;
  guint64 last_work;
  guint length;
  guint places[PZ_MATH_MAX_LENGTH];
  PzMathDomain slots[PZ_MATH_MAX_LENGTH];
  PzToken row[PZ_MATH_MAX_LENGTH];
  guint unmarked[PZ_MATH_MAX_LENGTH]; /* how many choices of each slot have no mark yet */
  guint from_tray;                    /* these three have a bit for each slot */
  guint wanting;                      /* it has a choice without a mark */
  guint fresh;                        /* its face in @row is one of those */
  PzMathValue target;                 /* the value of the first side */
} Walk;

static void fill_slot (Walk *walk, guint slot, const Partial *partial);

static gboolean
can_be_undone (PzToken op)
{
  return op <= PZ_MATH_DIVIDE || op == PZ_MATH_DIFF;
}

/* The rows that are saved by working out the last number of the side that ends at @last. */
static guint
rows_saved (const PzMathPartialEquation *partial, guint last)
{
  const PzMathDomain before =
      pz_math_partial_equation_faces (partial, last > 0 ? last - 1 : partial->equals);

  for (guint i = 0; i < before.count; i++)
    if (!can_be_undone (before.faces[i]))
      return 1;
  return MAX (pz_math_partial_equation_faces (partial, last).count, 1);
}

double
pz_math_count_rows (const PzMathPartialEquation *partial)
{
  const guint left = rows_saved (partial, partial->equals - 1);
  const guint right = rows_saved (partial, partial->length - 1);
  double rows = 1;

  for (guint place = 0; place < partial->length; place++)
    rows *= pz_math_partial_equation_faces (partial, place).count;
  return rows / MAX (left, right);
}

static gboolean
step (Walk *walk, PzMathValue a, PzToken op, PzMathValue b, PzMathValue *result)
{
  const gboolean divides =
      (op >= PZ_MATH_DIVIDE && op != PZ_MATH_DIFF) || a.denominator != 1 || b.denominator != 1;

  walk->filter->work += divides ? DIVISION_WORK : 1;
  return pz_math_apply (a, op, b, result);
}

static gboolean
total (Walk *walk, const Partial *partial, PzMathValue *value)
{
  if (partial->loose != PZ_MATH_NO_CELL)
    return step (walk, partial->sum, partial->loose, partial->term, value);
  *value = partial->term;
  return TRUE;
}

static void
finish_row (Walk *walk, const Partial *partial)
{
  PzMathValue value;

  if (!total (walk, partial, &value) || !pz_math_values_equal (value, walk->target))
    return;
  walk->filter->work += DIVISION_WORK;
  if (!pz_math_results_allow (walk->filter->rules.results, value))
    return;

  for (guint slot = 0; slot < walk->length; slot++)
    if (walk->fresh & (1U << slot))
      {
        walk->filter->marks[walk->row[slot]] |= (guint16) (1U << slot);
        if (--walk->unmarked[slot] == 0)
          walk->wanting &= ~(1U << slot);
      }
  walk->fresh = 0;
}

/* Reads @face after @partial. FALSE if that makes an undefined step. */
static gboolean
read_face (Walk *walk, Partial *partial, PzToken face)
{
  if (pz_math_is_number (face))
    {
      const PzMathValue number = pz_math_whole (pz_math_value (face));

      if (partial->tight != PZ_MATH_NO_CELL)
        return step (walk, partial->term, partial->tight, number, &partial->term);
      partial->term = number;
      return TRUE;
    }
  if (face != PZ_MATH_EQUALS && !pz_math_binds_loosely (face, walk->filter->rules.order))
    {
      partial->tight = face;
      return TRUE;
    }

  if (!total (walk, partial, face == PZ_MATH_EQUALS ? &walk->target : &partial->sum))
    return FALSE;
  partial->loose = face == PZ_MATH_EQUALS ? PZ_MATH_NO_CELL : face;
  partial->tight = PZ_MATH_NO_CELL;
  return TRUE;
}

static void
try_face (Walk *walk, guint slot, const Partial *partial, PzToken face)
{
  const guint bit = 1U << slot;
  guint16 *tiles = (walk->from_tray & bit) ? &walk->filter->stock[face] : NULL;
  Partial next;

  walk->filter->work++;
  walk->fresh = (walk->fresh & (bit - 1)) | (~walk->filter->marks[face] & bit);
  /* Rows that could mark nothing new are not worth trying. */
  if ((walk->fresh == 0 && walk->wanting >> slot <= 1) || (tiles != NULL && *tiles == 0))
    return;

  next = *partial;
  if (!read_face (walk, &next, face))
    return;
  walk->row[slot] = face;
  if (slot + 1 == walk->length)
    {
      finish_row (walk, &next);
      return;
    }

  if (tiles != NULL)
    --*tiles;
  fill_slot (walk, slot + 1, &next);
  if (tiles != NULL)
    ++*tiles;
}

/* Finds each x with @a @op x = @result, and returns how many; or -1 where that takes trying. */
static int
undo_step (Walk *walk, PzMathValue a, PzToken op, PzMathValue result, PzMathValue x[2])
{
  int count;

  switch (op)
    {
    case PZ_MATH_NO_CELL:
      x[0] = result;
      return 1;
    case PZ_MATH_ADD:
      return step (walk, result, PZ_MATH_SUBTRACT, a, x);
    case PZ_MATH_SUBTRACT:
      return step (walk, a, PZ_MATH_SUBTRACT, result, x);
    case PZ_MATH_DIFF:
      count = step (walk, a, PZ_MATH_SUBTRACT, result, x);
      return count + step (walk, a, PZ_MATH_ADD, result, x + count);
    case PZ_MATH_MULTIPLY:
    case PZ_MATH_DIVIDE:
      if (a.numerator == 0 && result.numerator == 0)
        return -1;
      return op == PZ_MATH_MULTIPLY ? step (walk, result, PZ_MATH_DIVIDE, a, x)
                                    : step (walk, a, PZ_MATH_DIVIDE, result, x);
    default:
      return -1;
    }
}

static void
try_last_number (Walk *walk, const Partial *partial, PzMathValue number)
{
  if (number.denominator == 1 && number.numerator >= 0 && number.numerator <= PZ_MATH_MAX_NUMBER)
    {
      const PzToken face = pz_math_number ((guint) number.numerator);

      if (walk->filter->marks[face] & LAST_SLOT_TAKES)
        try_face (walk, walk->length - 1, partial, face);
    }
}

/* Tries only the numbers that the rest of the row calls for. FALSE if all have to be tried. */
static gboolean
work_out_last_number (Walk *walk, const Partial *partial)
{
  PzMathValue terms[2];
  const int n_terms = undo_step (walk, partial->sum, partial->loose, walk->target, terms);

  for (int i = 0; i < n_terms; i++)
    {
      PzMathValue numbers[2];
      const int n_numbers = undo_step (walk, partial->term, partial->tight, terms[i], numbers);

      if (n_numbers < 0)
        return FALSE;
      for (int j = 0; j < n_numbers; j++)
        try_last_number (walk, partial, numbers[j]);
    }
  return TRUE;
}

static void
fill_slot (Walk *walk, guint slot, const Partial *partial)
{
  const PzMathDomain *domain = &walk->slots[slot];

  if (slot + 1 == walk->length && domain->count > 1 && work_out_last_number (walk, partial))
    return;

  for (guint i = 0; i < domain->count && walk->filter->work < walk->last_work; i++)
    {
      if ((walk->fresh & ((1U << slot) - 1)) == 0 && walk->wanting >> slot == 0)
        return;
      try_face (walk, slot, partial, domain->faces[i]);
    }
}

static void
lay_out_slots (Walk *walk, const PzMathPartialEquation *partial)
{
  const guint right_length = partial->length - partial->equals - 1;
  const gboolean swap =
      rows_saved (partial, partial->equals - 1) > rows_saved (partial, partial->length - 1);
  const PzMathDomain *last = &walk->slots[partial->length - 1];

  for (guint slot = 0; slot < partial->length; slot++)
    {
      guint place = slot;

      if (swap && slot == right_length)
        place = partial->equals;
      else if (swap)
        place = slot < right_length ? partial->equals + 1 + slot : slot - right_length - 1;

      walk->places[slot] = place;
      walk->slots[slot] = pz_math_partial_equation_faces (partial, place);
      walk->unmarked[slot] = walk->slots[slot].count;
      walk->wanting |= 1U << slot;
      if (walk->filter->stock != NULL && partial->tokens[place] == PZ_MATH_BLANK)
        walk->from_tray |= 1U << slot;
    }
  for (guint i = 0; i < last->count; i++)
    walk->filter->marks[last->faces[i]] = LAST_SLOT_TAKES;
}

static void
keep_marked (const Walk *walk, PzMathPartialEquation *partial)
{
  for (guint slot = 0; slot < walk->length; slot++)
    {
      PzMathDomain *domain = &partial->domain[walk->places[slot]];

      if (partial->tokens[walk->places[slot]] == PZ_MATH_BLANK)
        for (guint i = domain->count; i-- > 0;)
          if ((walk->filter->marks[domain->faces[i]] & (1U << slot)) == 0)
            pz_math_domain_drop (domain, i);
    }
}

PzMathFit
pz_math_enumerate (PzMathFilter *filter, PzMathPartialEquation *partial)
{
  Walk walk = { .filter = filter,
                .last_work = filter->work + MOST_WORK,
                .length = partial->length };
  PzMathFit fit = PZ_MATH_FIT_BOUNDED;

  lay_out_slots (&walk, partial);
  fill_slot (&walk, 0, &(const Partial){ 0 });
  if (filter->work < walk.last_work)
    {
      fit = walk.unmarked[0] < walk.slots[0].count ? PZ_MATH_FIT_EXACT : PZ_MATH_FIT_NONE;
      keep_marked (&walk, partial);
    }

  for (guint slot = 0; slot < walk.length; slot++)
    for (guint i = 0; i < walk.slots[slot].count; i++)
      filter->marks[walk.slots[slot].faces[i]] = 0;
  return fit;
}
