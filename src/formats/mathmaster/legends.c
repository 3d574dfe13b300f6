/* The shape of the equations tells which code is no cell, and which stand for numbers or signs.
 * What it leaves open is tried both ways: which numbers are hidden, and which operator a code is.
 */
#include "formats/mathmaster/legends.h"

#include <string.h>

#include "formats/game/legend.h"
#include "formats/game/path.h"
#include "formats/mathmaster/codes.h"
#include "kinds/mathmaster/token.h"

#define MOST_PATTERNS 4
#define N_BASIC 4

#define HIDDEN_WORDS "hid hide hidden blank input empty missing slot unknown hole editable answer"
#define GIVEN_WORDS "given fixed shown visible clue static reveal prefill"

typedef struct
{
  const PzCodeStats *stats;
  PzLegendFunc propose;
  gpointer data;
  const GArray *codes;
  GStringChunk *strings;

  GArray *legend; /* PzPair */
  const PzMathCode *equals;
  const PzMathCode *numbers[MOST_PATTERNS]; /* the first of each pattern */
  guint n_numbers;
  const PzMathCode *unknown[N_BASIC + 1]; /* signs */
  guint n_unknown;
} Builder;

static void
push (Builder *builder, const char *cell, const char *code)
{
  const PzPair pair = { g_string_chunk_insert (builder->strings, cell),
                        g_string_chunk_insert (builder->strings, code) };

  g_array_append_val (builder->legend, pair);
}

static void
push_sign (Builder *builder, PzToken sign, gboolean is_hidden, const char *code)
{
  g_autoptr (GString) key = g_string_new (is_hidden ? "? " : "");

  pz_math_append_token (key, sign);
  push (builder, key->str, code);
}

static gboolean
has_sign (const Builder *builder, PzToken sign)
{
  g_autoptr (GString) key = g_string_new (NULL);

  pz_math_append_token (key, sign);
  return pz_pairs_value (builder->legend, key->str) != NULL;
}

/* How much a pattern looks hidden. The equals sign never is, so what differs from it may be. */
static double
hiddenness (const Builder *builder, const char *pattern)
{
  const char *shown =
      builder->equals->pattern != NULL ? builder->equals->pattern : PZ_LEGEND_NUMBER;
  g_auto (GStrv) parts = g_strsplit (pattern, PZ_CODE_JOINER, -1);
  g_auto (GStrv) theirs = g_strsplit (shown, PZ_CODE_JOINER, -1);
  const guint n_parts = g_strv_length (parts);
  const guint n_theirs = g_strv_length (theirs);
  double score = 4 * (pz_name_has_word (pattern, HIDDEN_WORDS) || strchr (pattern, '?') != NULL)
                 - 8 * pz_name_has_word (pattern, GIVEN_WORDS);

  for (guint p = 0; p < MAX (n_parts, n_theirs); p++)
    score += 4 * !g_str_equal (p < n_parts ? parts[p] : "", p < n_theirs ? theirs[p] : "");
  return score;
}

/* An operator that the sample lacks is spelled in the style of the others. */
static void
finish (Builder *builder, double prior)
{
  const guint length = builder->legend->len;
  const gboolean is_typeset =
      pz_code_stats_count (builder->stats, "×") + pz_code_stats_count (builder->stats, "÷") > 0;
  const char *style = NULL;

  for (guint i = 0; i < builder->codes->len && style == NULL; i++)
    if (pz_math_is_operator (pz_math_code (builder->codes, i)->face)
        && g_strcmp0 (pz_pairs_key (builder->legend, pz_math_code (builder->codes, i)->text), "+")
               == 0
        && strchr (pz_math_code (builder->codes, i)->text, '+') != NULL)
      style = pz_math_code (builder->codes, i)->pattern;
  for (PzToken sign = PZ_MATH_ADD; sign <= PZ_MATH_DIVIDE && style != NULL; sign++)
    {
      static const char *const spellings[2][N_BASIC] = { { "+", "-", "*", "/" },
                                                         { "+", "-", "×", "÷" } };
      g_autofree char *code = pz_code_fill (style, spellings[is_typeset][sign - PZ_MATH_ADD]);

      if (!has_sign (builder, sign) && pz_pairs_key (builder->legend, code) == NULL)
        push_sign (builder, sign, FALSE, code);
    }
  builder->propose (builder->legend, prior, builder->data);
  g_array_set_size (builder->legend, length);
}

static void
assign_signs (Builder *builder, guint index, double prior)
{
  if (index == builder->n_unknown)
    finish (builder, prior);
  for (PzToken sign = PZ_MATH_ADD; sign <= PZ_MATH_DIVIDE && index < builder->n_unknown; sign++)
    if (!has_sign (builder, sign))
      {
        push_sign (builder, sign, FALSE, builder->unknown[index]->text);
        assign_signs (builder, index + 1, prior - 1);
        g_array_set_size (builder->legend, builder->legend->len - 1);
      }
}

static void
assign_numbers (Builder *builder)
{
  const guint length = builder->legend->len;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < builder->n_numbers; i++)
    least = MIN (least, hiddenness (builder, builder->numbers[i]->pattern));
  for (guint hidden = 0; hidden < 1U << builder->n_numbers; hidden++)
    {
      double prior = 1;

      for (guint i = 0; i < builder->n_numbers; i++)
        {
          const char *pattern = builder->numbers[i]->pattern;
          const double lead = hiddenness (builder, pattern) - least;
          const gboolean is_hidden = (hidden >> i & 1) != 0;

          push (builder, is_hidden ? "? " PZ_LEGEND_NUMBER : PZ_LEGEND_NUMBER, pattern);
          prior -= is_hidden == (lead > 0) ? 0 : g_str_equal (pattern, PZ_LEGEND_NUMBER) ? 100 : 8;
        }
      if (prior > -10)
        assign_signs (builder, 0, prior);
      g_array_set_size (builder->legend, length);
    }
}

/* A pattern that only ever holds one number, such as -1, is a mark and no number. So is a plain 0
 * where nothing else could be a blank. */
static gboolean
is_mark (const Builder *builder, const PzMathCode *code)
{
  gboolean has_blanks = FALSE;
  gboolean has_siblings = FALSE;

  for (guint i = 0; i < builder->codes->len; i++)
    {
      const PzMathCode *other = pz_math_code (builder->codes, i);
      const gboolean is_alike = g_strcmp0 (other->pattern, code->pattern) == 0;

      has_siblings |= other != code && is_alike && other->at_numbers > 0;
      has_blanks |= !is_alike && other->at_numbers > 0;
    }
  if (pz_math_value (code->face) == 0)
    return !has_siblings || !has_blanks;
  return !has_siblings && code->count > 1 && !g_str_equal (code->pattern, PZ_LEGEND_NUMBER);
}

static gboolean
add_number (Builder *builder, const PzMathCode *code)
{
  for (guint i = 0; i < builder->n_numbers; i++)
    if (g_str_equal (builder->numbers[i]->pattern, code->pattern))
      return TRUE;
  if (builder->n_numbers == MOST_PATTERNS)
    return FALSE;
  builder->numbers[builder->n_numbers++] = code;
  return TRUE;
}

static void
add_operator (Builder *builder, const PzMathCode *code)
{
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < builder->codes->len; i++)
    if (pz_math_is_operator (pz_math_code (builder->codes, i)->face))
      least = MIN (least, hiddenness (builder, pz_math_code (builder->codes, i)->pattern));
  push_sign (builder, code->face, hiddenness (builder, code->pattern) > least, code->text);
}

/* Returns FALSE where no legend can explain @code. One that is left out is a slip. */
static gboolean
add_code (Builder *builder, const PzMathCode *code)
{
  const gboolean is_sign = code->at_signs > code->at_numbers;
  PzToken own = PZ_MATH_NO_CELL;

  pz_math_parse_token (code->text, &own);
  if (code == builder->equals)
    push (builder, "=", code->text);
  else if (is_sign && pz_math_is_operator (code->face))
    add_operator (builder, code);
  else if (!is_sign && pz_math_is_number (code->face) && !is_mark (builder, code))
    return (code->count == 1 && pz_code_stats_count (builder->stats, "?") > 0
            && !g_str_equal (code->pattern, PZ_LEGEND_NUMBER))
           || add_number (builder, code);
  else if (own == PZ_MATH_BLANK || (is_sign && pz_name_has_word (code->text, HIDDEN_WORDS))
           || (code->at_numbers > 0 && code->count > 1
               && (code->face == PZ_MATH_NO_CELL || code->at_signs == 0)))
    push (builder, "?", code->text);
  else if (is_sign && (code->count > 1 || builder->equals->face != PZ_MATH_EQUALS))
    {
      builder->unknown[builder->n_unknown++] = code;
      return builder->n_unknown <= N_BASIC;
    }
  return TRUE;
}

/* Each equation has one. */
static const PzMathCode *
find_equals (const GArray *codes, guint n_equations)
{
  const PzMathCode *likeliest = NULL;

  for (guint i = 0; i < codes->len; i++)
    {
      const PzMathCode *code = pz_math_code (codes, i);

      if (code->face == PZ_MATH_EQUALS)
        return code;
      if (code->at_signs == n_equations && code->at_numbers == 0 && n_equations > 2)
        likeliest = code;
    }
  return likeliest;
}

static gboolean
can_be_no_cell (const GArray *codes, guint index)
{
  const PzMathCode *code = index < codes->len ? pz_math_code (codes, index) : NULL;

  return code == NULL || code->face <= PZ_MATH_ZERO || code->count > 3;
}

void
pz_math_propose_legends (const PzCodeStats *stats, PzLegendFunc propose, gpointer data)
{
  g_autoptr (GArray) codes = stats->codes->len > 3 ? pz_math_codes_new (stats) : NULL;
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);

  /* The last try is that every code is a cell. */
  for (guint none = 0; codes != NULL && none <= MIN (codes->len, 4); none++)
    {
      const guint no_cell = none < MIN (codes->len, 4) ? none : G_MAXUINT;
      const guint n_equations = pz_math_codes_place (codes, stats, no_cell);
      g_autoptr (GArray) legend = g_array_new (FALSE, FALSE, sizeof (PzPair));
      Builder builder = {
        stats, propose, data, codes, strings, legend, find_equals (codes, n_equations)
      };
      gboolean is_possible = n_equations > 0 && builder.equals != NULL
                             && can_be_no_cell (codes, no_cell)
                             && (builder.equals->face == PZ_MATH_EQUALS
                                 || (codes->len > 8 && g_strcmp0 (stats->layer->separator, "") != 0
                                     && (stats->layer->separator == NULL
                                         || pz_math_is_number (builder.equals->face))));

      push (&builder, ".", no_cell != G_MAXUINT ? pz_math_code (codes, no_cell)->text : ".");
      for (guint i = 0; i < codes->len && is_possible; i++)
        is_possible = i == no_cell || add_code (&builder, pz_math_code (codes, i));
      if (is_possible)
        assign_numbers (&builder);
    }
}
