#include "kinds/mathmaster/deduce/ways.h"

#include "kinds/mathmaster/deduce/invert.h"

/* Generated boards depend on these three. An equation is too open with more combinations than this
 * for all blanks but one, or with more ways. */
#define MAX_COMBINATIONS 30000
/* Some operators cannot be worked backwards, so that the last blank tries every number. */
#define MAX_SUMS 200000
/* The work of one sum, where looking at a listed way counts 1. */
#define SUM_WORK 4

typedef struct
{
  PzMathPosition *position;
  const PzMathEquation *equation;
  PzMathRules without_boss;
  PzMathWay way;
  guint open[PZ_MATH_MAX_LENGTH]; /* places; those of numbers come last */
  guint n_open;
  guint n_operators; /* the context's faces start with so many */
  guint sums;
  GArray *ways;
} Listing;

static gboolean
is_too_long (const Listing *listing)
{
  return listing->ways->len > MAX_COMBINATIONS || listing->sums > MAX_SUMS;
}

static void
keep_if_true (Listing *listing)
{
  const PzMathRules *rules = listing->position->context->rules;
  const guint length = listing->equation->length;
  PzMathWay *way = &listing->way;

  listing->sums++;
  if (!pz_math_holds (way->tokens, length, &listing->without_boss))
    return;
  way->obeys_rule =
      rules->results == PZ_MATH_RESULTS_ANY || pz_math_holds (way->tokens, length, rules);
  g_array_append_vals (listing->ways, way, 1);
}

/* Which of the context's faces to try in the blank that comes at @depth: from @first up to @end. */
static void
faces_of_sort (const Listing *listing, guint depth, guint *first, guint *end)
{
  const gboolean is_operator = listing->open[depth] % 2 == 1;

  *first = is_operator ? 0 : listing->n_operators;
  *end = is_operator ? listing->n_operators : listing->position->context->faces->len;
}

/* Settles the last blank without trying each face, where its equation can be worked backwards. */
static gboolean
work_backwards (Listing *listing, guint place)
{
  const PzMathPosition *position = listing->position;
  guint low = 0;
  guint high = pz_math_value ((PzToken) (position->context->n_tokens - 1));

  listing->sums++;
  pz_math_narrow_missing (listing->equation, listing->way.tokens, place,
                          listing->without_boss.order, &low, &high);
  if (low == high && position->left[pz_math_number (low)] > 0)
    {
      listing->way.tokens[place] = pz_math_number (low);
      keep_if_true (listing);
    }
  return low >= high;
}

static void
fill_from (Listing *listing, guint depth)
{
  guint16 *left = listing->position->left;
  guint first;
  guint end;

  if (depth == listing->n_open)
    {
      keep_if_true (listing);
      return;
    }
  if (depth + 1 == listing->n_open && listing->open[depth] % 2 == 0
      && work_backwards (listing, listing->open[depth]))
    return;

  faces_of_sort (listing, depth, &first, &end);
  for (guint i = first; i < end && !is_too_long (listing); i++)
    {
      const PzToken face = g_array_index (listing->position->context->faces, PzToken, i);

      if (left[face] == 0)
        continue;
      listing->way.tokens[listing->open[depth]] = face;
      left[face]--;
      fill_from (listing, depth + 1);
      left[face]++;
    }
}

static gboolean
is_too_open (const Listing *listing)
{
  const PzMathPosition *position = listing->position;
  guint64 combinations = 1;

  for (guint depth = 0; depth + 1 < listing->n_open && combinations <= MAX_COMBINATIONS; depth++)
    {
      guint domain = 0;
      guint first;
      guint end;

      faces_of_sort (listing, depth, &first, &end);
      for (guint i = first; i < end; i++)
        domain += position->left[g_array_index (position->context->faces, PzToken, i)] > 0;
      combinations *= domain;
      position->context->work += end - first;
    }
  return combinations > MAX_COMBINATIONS;
}

static GArray *
list_ways (PzMathPosition *position, const PzMathEquation *equation)
{
  PzMathContext *context = position->context;
  Listing listing = { .position = position, .equation = equation, .without_boss = *context->rules };

  listing.without_boss.results = PZ_MATH_RESULTS_ANY;
  while (listing.n_operators < context->faces->len
         && pz_math_is_operator (g_array_index (context->faces, PzToken, listing.n_operators)))
    listing.n_operators++;

  pz_math_equation_read (equation, position->grid, listing.way.tokens);
  for (guint numbers = 0; numbers <= 1; numbers++)
    for (guint place = 1 - numbers; place < equation->length; place += 2)
      if (listing.way.tokens[place] == PZ_MATH_BLANK)
        listing.open[listing.n_open++] = place;
  if (is_too_open (&listing))
    return NULL;

  listing.ways = g_array_new (FALSE, FALSE, sizeof (PzMathWay));
  fill_from (&listing, 0);
  context->work += (guint64) listing.sums * SUM_WORK;
  if (is_too_long (&listing))
    g_clear_pointer (&listing.ways, g_array_unref);
  return listing.ways;
}

gboolean
pz_math_way_agrees (const PzMathWay *way, const PzMathEquation *equation,
                    const PzMathPosition *position)
{
  for (guint place = 0; place < equation->length; place++)
    {
      const PzToken token = position->grid->cells[equation->cells[place]];

      if (token != PZ_MATH_BLANK && token != way->tokens[place])
        return FALSE;
    }
  return TRUE;
}

PzToken
pz_math_way_lacks (const PzMathWay *way, const PzMathEquation *equation,
                   const PzMathPosition *position)
{
  for (guint place = 0; place < equation->length; place++)
    {
      const PzToken face = way->tokens[place];
      guint needed = 1;

      if (!pz_math_position_is_open (position, equation->cells[place]))
        continue;
      for (guint other = place + 2; other < equation->length; other += 2)
        needed += way->tokens[other] == face
                  && pz_math_position_is_open (position, equation->cells[other]);
      if (needed > position->left[face])
        return face;
    }
  return PZ_MATH_NO_CELL;
}

static GArray *
sift_ways (const GArray *ways, const PzMathEquation *equation, const PzMathPosition *position)
{
  GArray *kept = g_array_sized_new (FALSE, FALSE, sizeof (PzMathWay), ways->len);
  guint n_kept = 0;

  g_array_set_size (kept, ways->len);
  for (guint i = 0; i < ways->len; i++)
    {
      const PzMathWay *way = pz_math_way (ways, i);

      if (pz_math_way_agrees (way, equation, position)
          && pz_math_way_lacks (way, equation, position) == PZ_MATH_NO_CELL)
        g_array_index (kept, PzMathWay, n_kept++) = *way;
    }
  position->context->work += ways->len;
  return g_array_set_size (kept, n_kept);
}

gboolean
pz_math_ways_update (PzMathPosition *position, guint index)
{
  const PzMathEquation *equation = &position->context->shape->equations[index];
  PzMathCompletions *completions = &position->completions[index];
  /* A tile that is placed anywhere is missing here. */
  const gboolean shares_tiles = position->context->has_tray && completions->n_open > 0;
  const guint now = shares_tiles ? position->n_open : completions->n_open;

  position->context->work++;
  if (completions->seen != now)
    {
      g_autoptr (GArray) before = completions->ways;

      completions->ways =
          before == NULL ? list_ways (position, equation) : sift_ways (before, equation, position);
      completions->seen = now;
    }

  for (guint i = 0; completions->ways != NULL && i < completions->ways->len; i++)
    if (pz_math_way (completions->ways, i)->obeys_rule)
      return TRUE;
  return completions->ways == NULL;
}
