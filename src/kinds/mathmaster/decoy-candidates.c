#include "kinds/mathmaster/decoy-candidates.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/filter.h"
#include "kinds/mathmaster/tiles.h"

#define TEN 10
#define MOST_MISREADINGS 2

/* What each operator is easily taken for. */
static const PzToken misreadings[PZ_MATH_LAST_OPERATOR + 1][MOST_MISREADINGS] = {
  [PZ_MATH_ADD] = { PZ_MATH_SUBTRACT, PZ_MATH_MULTIPLY },
  [PZ_MATH_SUBTRACT] = { PZ_MATH_ADD, PZ_MATH_DIVIDE },
  [PZ_MATH_MULTIPLY] = { PZ_MATH_ADD, PZ_MATH_DIVIDE },
  [PZ_MATH_DIVIDE] = { PZ_MATH_SUBTRACT, PZ_MATH_MULTIPLY },
  [PZ_MATH_REMAINDER] = { PZ_MATH_DIVIDE, PZ_MATH_SUBTRACT },
  [PZ_MATH_GCD] = { PZ_MATH_LCM, PZ_MATH_REMAINDER },
  [PZ_MATH_LCM] = { PZ_MATH_GCD, PZ_MATH_MULTIPLY },
  [PZ_MATH_CHOOSE] = { PZ_MATH_PERM, PZ_MATH_MULTIPLY },
  [PZ_MATH_PERM] = { PZ_MATH_CHOOSE, PZ_MATH_MULTIPLY },
  [PZ_MATH_LOG] = { PZ_MATH_DIVIDE, PZ_MATH_MULTIPLY },
  [PZ_MATH_DIFF] = { PZ_MATH_ADD, PZ_MATH_SUBTRACT },
};

typedef struct
{
  const PzGrid *answer;
  const PzMathShape *shape;
  PzMathOperators misread_as;
  GArray *candidates;
  GArray *tiles;   /* the faces of the answer's tiles */
  GArray *untaken; /* the faces that are not taken yet */
  PzMathFilter filter;
  guint16 stock[PZ_MATH_N_TOKENS];
} Context;

static void
offer (Context *context, const PzMathBlank *blank, PzMathMistake mistake, PzToken face)
{
  const PzMathDecoyCandidate candidate = { face, blank->cell, mistake };

  for (guint i = 0; i < context->untaken->len; i++)
    if (g_array_index (context->untaken, PzToken, i) == face)
      {
        g_array_remove_index (context->untaken, i);
        g_array_append_val (context->candidates, candidate);
        return;
      }
}

static void
offer_number (Context *context, const PzMathBlank *blank, PzMathMistake mistake, int value)
{
  if (value >= 0 && value <= PZ_MATH_MAX_NUMBER)
    offer (context, blank, mistake, pz_math_number (value));
}

/* Offers the one of @faces that lies nearest to the right face, the lesser of two. */
static void
offer_nearest (Context *context, const PzMathBlank *blank, PzMathMistake mistake, GArray *faces)
{
  const int right = context->answer->cells[blank->cell];
  const PzToken *best = NULL;

  pz_math_sort_faces (faces);
  for (guint i = 0; i < faces->len; i++)
    if (best == NULL || ABS (g_array_index (faces, PzToken, i) - right) < ABS (*best - right))
      best = &g_array_index (faces, PzToken, i);
  if (best != NULL)
    offer (context, blank, mistake, *best);
}

/* The untaken faces that fit @blank where @equation reads as in @partial. Any other blank there
 * takes the answer's tiles. NULL if there are too many ways to tell. */
static GArray *
find_fitting (Context *context, const PzMathBlank *blank, const PzMathEquation *equation,
              PzMathPartialEquation *partial)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) fitting = pz_math_tiles_of_sort (context->untaken, blank->is_operator);
  guint own_place = 0;
  PzMathFit fit;

  partial->length = equation->length;
  partial->equals = equation->equals;
  for (guint place = 0; place < equation->length; place++)
    if (equation->cells[place] == blank->cell)
      own_place = place;
    else if (partial->tokens[place] == PZ_MATH_BLANK)
      {
        GArray *tiles = pz_math_tiles_of_sort (context->tiles, place % 2 == 1);

        g_ptr_array_add (lists, tiles);
        partial->domain[place] = (PzMathDomain){ (PzToken *) tiles->data, tiles->len };
      }
  partial->tokens[own_place] = PZ_MATH_BLANK;
  partial->domain[own_place] = (PzMathDomain){ (PzToken *) fitting->data, fitting->len };

  fit = pz_math_filter (&context->filter, partial);
  if (fit == PZ_MATH_FIT_BOUNDED)
    return NULL;
  g_array_set_size (fitting, fit == PZ_MATH_FIT_EXACT ? partial->domain[own_place].count : 0);
  return g_steal_pointer (&fitting);
}

static void
offer_crossing (Context *context, const PzGrid *grid, const PzMathBlank *blank)
{
  g_autoptr (GPtrArray) fitting = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < blank->n_equations; i++)
    {
      const PzMathEquation *equation = &context->shape->equations[blank->equations[i]];
      PzMathPartialEquation partial;
      GArray *faces;

      pz_math_equation_read (equation, grid, partial.tokens);
      faces = find_fitting (context, blank, equation, &partial);
      if (faces != NULL)
        g_ptr_array_add (fitting, faces);
    }

  for (guint i = 0; fitting->len == 2 && i < 2; i++)
    {
      g_autoptr (GArray) only_here = pz_math_tiles_without (g_ptr_array_index (fitting, i),
                                                            g_ptr_array_index (fitting, 1 - i));

      offer_nearest (context, blank, PZ_MATH_MISTAKE_CROSSING, only_here);
    }
}

static void
offer_wrong_operator (Context *context, const PzMathBlank *blank, const PzMathEquation *equation)
{
  for (guint place = 1; place < equation->length; place += 2)
    for (guint i = 0; i < MOST_MISREADINGS && place != equation->equals; i++)
      {
        g_autoptr (GArray) faces = NULL;
        PzMathPartialEquation partial;

        pz_math_equation_read (equation, context->answer, partial.tokens);
        partial.tokens[place] = misreadings[context->answer->cells[equation->cells[place]]][i];
        if (context->misread_as & PZ_MATH_OPERATOR_BIT (partial.tokens[place]))
          faces = find_fitting (context, blank, equation, &partial);
        if (faces != NULL)
          offer_nearest (context, blank, PZ_MATH_MISTAKE_WRONG_OPERATOR, faces);
      }
}

static int
reverse_digits (int value)
{
  int reversed = 0;

  for (; value > 0; value /= TEN)
    reversed = reversed * TEN + value % TEN;
  return reversed;
}

static void
offer_near_misses (Context *context, const PzMathBlank *blank, PzMathMistake mistake)
{
  static const int distances[PZ_MATH_N_MISTAKES] = {
    [PZ_MATH_MISTAKE_OFF_BY_ONE] = 1,
    [PZ_MATH_MISTAKE_OFF_BY_TWO] = 2,
    [PZ_MATH_MISTAKE_OFF_BY_TEN] = TEN,
  };
  const int value = (int) pz_math_value (context->answer->cells[blank->cell]);

  if (distances[mistake] > 0)
    {
      offer_number (context, blank, mistake, value + distances[mistake]);
      offer_number (context, blank, mistake, value - distances[mistake]);
    }
  else if (mistake == PZ_MATH_MISTAKE_DOUBLE)
    offer_number (context, blank, mistake, value * 2);
  else if (mistake == PZ_MATH_MISTAKE_HALF && value % 2 == 0)
    offer_number (context, blank, mistake, value / 2);
  else if (mistake == PZ_MATH_MISTAKE_REVERSED && value % TEN != 0)
    offer_number (context, blank, mistake, reverse_digits (value));
}

static void
offer_mistake (Context *context, const PzGrid *grid, const PzMathBlank *blank,
               PzMathMistake mistake)
{
  if (mistake == PZ_MATH_MISTAKE_CROSSING && blank->n_equations == 2)
    offer_crossing (context, grid, blank);
  else if (mistake == PZ_MATH_MISTAKE_OTHER_OPERATOR && blank->is_operator)
    for (guint i = 0; i < MOST_MISREADINGS; i++)
      offer (context, blank, mistake, misreadings[context->answer->cells[blank->cell]][i]);
  else if (mistake == PZ_MATH_MISTAKE_WRONG_OPERATOR && !blank->is_operator)
    for (guint i = 0; i < blank->n_equations; i++)
      offer_wrong_operator (context, blank, &context->shape->equations[blank->equations[i]]);
  else if (!blank->is_operator)
    offer_near_misses (context, blank, mistake);
}

static void
count_stock (Context *context, const PzPuzzle *puzzle, const PzMathRules *rules)
{
  g_autoptr (GArray) used = pz_math_tiles_used (puzzle, context->answer);
  g_autoptr (GArray) allowed = pz_math_allowed_faces (rules);

  context->tiles = pz_math_tiles_distinct (used);
  context->untaken = pz_math_tiles_without (allowed, used);
  context->filter.rules = *rules;
  context->filter.stock = context->stock;
  for (guint i = 0; i < used->len; i++)
    context->stock[g_array_index (used, PzToken, i)]++;
  for (guint i = 0; i < context->untaken->len; i++)
    context->stock[g_array_index (context->untaken, PzToken, i)] = 1;
}

static GArray *
list_candidates (const PzPuzzle *puzzle, const PzGrid *answer, const PzMathRules *rules,
                 PzMathOperators misread_as, GCancellable *cancellable)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  g_autofree Context *context = g_new0 (Context, 1);

  context->answer = answer;
  context->shape = shape;
  context->candidates = g_array_new (FALSE, FALSE, sizeof (PzMathDecoyCandidate));
  context->misread_as = misread_as;
  count_stock (context, puzzle, rules);

  /* In each round, neighbouring blanks try different mistakes. */
  for (guint round = 0; round < PZ_MATH_N_MISTAKES; round++)
    for (guint i = 0; i < shape->n_blanks && !g_cancellable_is_cancelled (cancellable); i++)
      offer_mistake (context, puzzle->grid, &shape->blanks[i], (round + i) % PZ_MATH_N_MISTAKES);

  g_array_unref (context->tiles);
  g_array_unref (context->untaken);
  return context->candidates;
}

GArray *
pz_math_allowed_decoy_candidates (const PzPuzzle *puzzle, const PzGrid *answer,
                                  GCancellable *cancellable)
{
  const PzMathRules *rules = &pz_math (puzzle)->rules;

  return list_candidates (puzzle, answer, rules, rules->operators, cancellable);
}

GArray *
pz_math_decoy_candidates (const PzPuzzle *puzzle, const PzGrid *answer, GCancellable *cancellable)
{
  PzMathRules rules = pz_math (puzzle)->rules;

  for (PzCell cell = 0; cell < pz_grid_area (puzzle->grid); cell++)
    if (pz_math_is_operator (puzzle->grid->cells[cell]))
      rules.operators |= PZ_MATH_OPERATOR_BIT (puzzle->grid->cells[cell]);
  return list_candidates (puzzle, answer, &rules, G_MAXUINT, cancellable);
}

char *
pz_math_decoy_candidate_reason (const PzMathDecoyCandidate *candidate, const PzGrid *answer)
{
  g_autofree char *right = pz_math_label (answer->cells[candidate->cell]);
  g_autofree char *place = pz_text_place (answer, candidate->cell);

  switch (candidate->mistake)
    {
    case PZ_MATH_MISTAKE_CROSSING:
      return g_strdup_printf (_ ("Fits one equation at %s, and fails at the crossing"), place);
    case PZ_MATH_MISTAKE_WRONG_OPERATOR:
      return g_strdup_printf (_ ("What the wrong operator gives at %s"), place);
    case PZ_MATH_MISTAKE_OFF_BY_ONE:
      /* Translators: here and in the like, a tile and then its place. */
      return g_strdup_printf (_ ("Off by one from the %s at %s"), right, place);
    case PZ_MATH_MISTAKE_OFF_BY_TWO:
      return g_strdup_printf (_ ("Off by two from the %s at %s"), right, place);
    case PZ_MATH_MISTAKE_OFF_BY_TEN:
      return g_strdup_printf (_ ("Off by ten from the %s at %s"), right, place);
    case PZ_MATH_MISTAKE_REVERSED:
      return g_strdup_printf (_ ("The digits of the %s at %s, reversed"), right, place);
    case PZ_MATH_MISTAKE_DOUBLE:
      return g_strdup_printf (_ ("Double the %s at %s"), right, place);
    case PZ_MATH_MISTAKE_HALF:
      return g_strdup_printf (_ ("Half the %s at %s"), right, place);
    case PZ_MATH_MISTAKE_OTHER_OPERATOR:
    default:
      return g_strdup_printf (_ ("Easily taken for the %s at %s"), right, place);
    }
}
