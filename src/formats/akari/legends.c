/* A legend is a system of five codes for the clues, the code for white, and a part for each code
 * that is left over. Its prior is the logarithm of its odds. */
#include "formats/akari/legends.h"

#include <string.h>

#include "formats/game/infer/code-stats.h"
#include "formats/game/legend.h"
#include "formats/game/path.h"
#include "kinds/akari/puzzle.h"

#define N_CLUES (PZ_AKARI_MAX_CLUE + 1)
#define MOST_CODES 12
#define MOST_LEFT_OVER 3
#define LEAST_PRIOR (-9.0)

#define WHITE_WORDS \
  "white empty blank floor open free space corridor void null none nil weiss vide vacio"
#define WALL_WORDS "wall black block solid dark obstacle wand schwarz mur noir pared muro"
#define BULB_WORDS "bulb light lamp candle"

typedef struct
{
  const PzCodeStats *stats;
  PzLegendFunc propose;
  gpointer data;

  GArray *legend; /* PzPair */
  const char *left[MOST_CODES];
  guint n_left;
} Builder;

static gboolean
is_one_of (const char *code, const char *signs)
{
  return g_utf8_strlen (code, -1) == 1 && strstr (signs, code) != NULL;
}

/* What a code says of itself: 1 for white, -1 for a wall. */
static int
leaning (const char *code)
{
  if (*code == '\0' || is_one_of (code, ". _·□⬜") || pz_name_has_word (code, WHITE_WORDS))
    return pz_name_has_word (code, WALL_WORDS) ? -1 : 1;
  return is_one_of (code, "#■█⬛") || pz_name_has_word (code, WALL_WORDS) ? -1 : 0;
}

static gboolean
is_spelled_as_ours (const PzCodeStats *stats)
{
  return strstr (".-_", pz_code_stats_at (stats, 0)->code) != NULL;
}

static void
push (Builder *builder, const char *cell, const char *code)
{
  const PzPair pair = { cell, code };

  g_array_append_val (builder->legend, pair);
}

static gboolean
has (const Builder *builder, const char *cell)
{
  return pz_pairs_value (builder->legend, cell) != NULL;
}

static void
finish (Builder *builder, double prior)
{
  const gboolean has_wall = has (builder, "#");

  if (!has_wall && g_str_equal (pz_pairs_value (builder->legend, "."), "."))
    push (builder, "#", "#");
  builder->propose (builder->legend, prior + has_wall, builder->data);
}

static void assign (Builder *builder, guint index, double prior);

/* A NULL @cell leaves the code unread, as a slip. */
static void
try_part (Builder *builder, guint index, const char *cell, double prior)
{
  const guint length = builder->legend->len;

  if (prior < LEAST_PRIOR)
    return;
  if (cell != NULL)
    push (builder, cell, builder->left[index]);
  assign (builder, index + 1, prior);
  g_array_set_size (builder->legend, length);
}

/* One stray sign in a text that is spelled as ours is a slip, and no wall. */
static gboolean
is_stray (const PzCodeStats *stats, const char *code)
{
  return pz_code_stats_count (stats, code) == 1 && !is_one_of (code, "#xXbB")
         && stats->layer->separator != NULL && is_spelled_as_ours (stats);
}

static void
assign_code (Builder *builder, guint index, double prior)
{
  const PzCodeStats *stats = builder->stats;
  const char *code = builder->left[index];
  const guint count = pz_code_stats_count (stats, code);
  /* A listed cell is no white, whatever its name, and a null in an object says little. */
  const gboolean may_be_white = stats->layer->layout < PZ_LAYER_DESCRIPTION && stats->n_parts == 1;
  const int lean = MIN (leaning (code), may_be_white);
  const gboolean names_bulb = pz_name_has_word (code, BULB_WORDS);

  if (!is_stray (stats, code) && (!has (builder, "#") || (lean < 0 && strlen (code) > 1)))
    try_part (builder, index, "#", prior - (lean > 0 ? 6 : 8 * names_bulb));
  if (!has (builder, "0") && lean == 0 && !is_stray (stats, code))
    try_part (builder, index, "0",
              prior - (builder->n_left > 1 ? 1 + 0.5 * !has (builder, "#") : 5));
  if (!has (builder, ". *") && lean >= 0 && count >= MAX (stats->n_read, 2))
    try_part (builder, index, ". *", prior - (names_bulb || is_one_of (code, "*Ll@oO○●💡") ? 1 : 3));
  if (lean > 0 && strlen (code) != 1 && count > 1
      && leaning (pz_pairs_value (builder->legend, ".")) > 0)
    try_part (builder, index, ".", prior - 2);
  if (count <= 2 && count * 2 <= stats->n_read)
    try_part (builder, index, NULL, prior - 4);
}

static void
assign (Builder *builder, guint index, double prior)
{
  if (index < builder->n_left)
    assign_code (builder, index, prior);
  else
    finish (builder, prior);
}

/* @clues has a code for each, or NULL. */
static void
try_white (Builder *builder, char *const *clues, guint white, double prior)
{
  static const char *const digits[N_CLUES] = { "0", "1", "2", "3", "4" };
  const PzCodeStats *stats = builder->stats;
  const PzCodeCount *usual = pz_code_stats_at (stats, white);
  guint n_seen = 0;

  g_array_set_size (builder->legend, 0);
  push (builder, ".", usual->code);
  for (guint clue = 0; clue < N_CLUES; clue++)
    if (clues[clue] != NULL && !g_str_equal (clues[clue], usual->code))
      {
        push (builder, digits[clue], clues[clue]);
        n_seen += pz_code_stats_count (stats, clues[clue]) > 0;
      }
    else if (clues[clue] != NULL && clue > 0)
      return;
    else
      prior -= clues[clue] != NULL ? 4 : 0;

  builder->n_left = 0;
  for (guint i = 0; i < stats->codes->len; i++)
    if (pz_pairs_key (builder->legend, pz_code_stats_at (stats, i)->code) == NULL)
      builder->left[builder->n_left++] = pz_code_stats_at (stats, i)->code;

  prior -= (n_seen == 0 ? 4 : 0) + (leaning (usual->code) < 0 ? 7 : 0);
  prior -=
      white > 0 && leaning (usual->code) <= leaning (pz_code_stats_at (stats, 0)->code) ? 6 : 0;
  prior -= usual->count * 3 < stats->n_cells ? 3 : 0;
  if (builder->n_left <= MOST_LEFT_OVER && (n_seen > 0 || g_strcmp0 (clues[0], "0") == 0))
    assign (builder, 0, prior);
}

/* Takes the strings of @clues. */
static void
try_clues (Builder *builder, char **clues, double prior)
{
  for (guint white = 0; white < MIN (builder->stats->codes->len, 2); white++)
    try_white (builder, clues, white, prior);
  for (guint clue = 0; clue < N_CLUES; clue++)
    g_free (clues[clue]);
}

static void
try_numbers (Builder *builder, const char *pattern, guint first, double prior)
{
  char *clues[N_CLUES];

  for (guint clue = 0; clue < N_CLUES; clue++)
    {
      g_autofree char *number = g_strdup_printf ("%u", first + clue);

      clues[clue] = pz_code_fill (pattern, number);
    }
  try_clues (builder, clues, prior);
}

/* Codes that name their clue, each in its own way: ZERO, or a list called "ones" or "n1". */
static void
try_names (Builder *builder)
{
  static const char *const names[N_CLUES] = { "zero", "one ones", "two twos", "three", "four" };
  char *clues[N_CLUES] = { NULL };
  guint n_named = 0;

  for (guint i = 0; i < builder->stats->codes->len; i++)
    for (guint clue = 0; clue < N_CLUES; clue++)
      {
        const char *code = pz_code_stats_at (builder->stats, i)->code;
        const char *digit = strpbrk (code, "0123456789");
        const gboolean has_digit = digit != NULL && strchr (code, '|') != NULL && digit[1] == '\0'
                                   && (guint) (*digit - '0') == clue
                                   && digit[-(digit > code)] != '-';

        if (clues[clue] == NULL && (pz_name_has_word (code, names[clue]) || has_digit))
          {
            clues[clue] = g_strdup (code);
            n_named++;
          }
      }
  try_clues (builder, clues, n_named > 0 ? 1 : -100);
}

static void
try_letters (Builder *builder, char first)
{
  char *clues[N_CLUES];

  for (guint clue = 0; clue < N_CLUES; clue++)
    clues[clue] = g_strnfill (1, (char) (first + (int) clue));
  try_clues (builder, clues, -4);
}

/* Digits that are decorated, as in "#2", or that are one part of a code. */
static void
try_patterns (Builder *builder)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_long = 0;

  for (guint i = 0; i < builder->stats->codes->len; i++)
    n_long += strlen (pz_code_stats_at (builder->stats, i)->code) > 1
                  ? pz_code_stats_at (builder->stats, i)->count
                  : 0;
  for (guint i = 0; i < builder->stats->codes->len && n_long > 1; i++)
    {
      const char *code = pz_code_stats_at (builder->stats, i)->code;

      for (const char *at = strpbrk (code, "01234"); at != NULL; at = strpbrk (at + 1, "01234"))
        {
          g_autofree char *pattern =
              g_strdup_printf ("%.*s" PZ_LEGEND_NUMBER "%s", (int) (at - code), code, at + 1);

          if (code[1] != '\0' && (at == code || strchr ("-0123456789", at[-1]) == NULL)
              && !g_ascii_isdigit (at[1]) && g_hash_table_add (tried, g_strdup (pattern)))
            try_numbers (builder, pattern, 0, leaning (pattern) > 0 ? -4 : 2);
        }
    }
}

/* Punctuation among the codes, or spaces among many dots, show that a line was cut in the wrong
 * places. */
static gboolean
are_codes (const PzCodeStats *stats)
{
  for (guint i = 0; i < stats->codes->len; i++)
    if (is_one_of (pz_code_stats_at (stats, i)->code, "\"',;[]{}()=\t"))
      return FALSE;
  /* Two small numbers make any picture. */
  if (stats->codes->len == 2 && is_one_of (pz_code_stats_at (stats, 0)->code, "01234"))
    return FALSE;
  return stats->codes->len <= MOST_CODES
         && (pz_code_stats_count (stats, " ") == 0
             || (pz_code_stats_count (stats, ".") + pz_code_stats_count (stats, "-")) * 3
                    < stats->n_cells);
}

/* A game counts its clues from @first only where white is a number too, and a smaller one is taken.
 */
static gboolean
makes_room (const PzCodeStats *stats, guint first)
{
  gboolean is_taken = FALSE;

  for (guint i = 0; i < stats->codes->len; i++)
    is_taken |= g_ascii_string_to_unsigned (pz_code_stats_at (stats, i)->code, 10, 0, first - 1,
                                            NULL, NULL);
  return (is_taken || first >= 10)
         && g_ascii_string_to_signed (pz_code_stats_at (stats, 0)->code, 10, G_MININT, G_MAXINT,
                                      NULL, NULL);
}

void
pz_akari_propose_legends (const PzCodeStats *stats, PzLegendFunc propose, gpointer data)
{
  static const struct
  {
    guint first;
    double prior;
  } shifts[] = { { 0, 2 },  { 1, -2 }, { 2, -2 },  { 3, -4 },
                 { 5, -4 }, { 10, 0 }, { 20, -2 }, { 100, 0 } };
  g_autoptr (GArray) legend = g_array_new (FALSE, FALSE, sizeof (PzPair));
  Builder builder = { stats, propose, data, legend };

  if (!are_codes (stats))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++)
    if (shifts[i].first == 0 || makes_room (stats, shifts[i].first))
      try_numbers (&builder, PZ_LEGEND_NUMBER, shifts[i].first, shifts[i].prior);
  try_patterns (&builder);
  try_names (&builder);
  try_letters (&builder, 'a');
  try_letters (&builder, 'A');
}
