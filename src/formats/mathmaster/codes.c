#include "formats/mathmaster/codes.h"

#include <string.h>

#include "formats/game/legend.h"
#include "formats/game/path.h"
#include "kinds/mathmaster/shape.h"

#define DIGITS "0123456789"
#define MOST_FLAGS 5
#define MOST_PARTS (PZ_MAX_CODE_PARTS + 2)

static void
clear_code (gpointer data)
{
  g_free (((PzMathCode *) data)->pattern);
}

static GStrv
split_code (const PzCodeStats *stats, const char *code)
{
  return g_strsplit (code, PZ_CODE_JOINER, stats->n_parts > 1 ? MOST_PARTS : 1);
}

/* The part that has the most different numbers holds the numbers; one with few is a flag. */
typedef struct
{
  guint counts[MOST_PARTS];
  guint numbers;
} Parts;

static Parts
count_parts (const PzCodeStats *stats)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Parts found = { 0 };

  for (guint i = 0; i < stats->codes->len && stats->n_parts > 1; i++)
    {
      g_auto (GStrv) parts = split_code (stats, pz_code_stats_at (stats, i)->code);

      for (guint p = 0; parts[p] != NULL; p++)
        if (strpbrk (parts[p], DIGITS) != NULL
            && g_hash_table_add (seen, g_strdup_printf ("%u %s", p, parts[p])))
          found.numbers = ++found.counts[p] > found.counts[found.numbers] ? p : found.numbers;
    }
  return found;
}

static PzToken
read_sign (const char *part, gboolean is_whole_code)
{
  static const struct
  {
    PzToken token;
    const char *words;
  } names[] = {
    { PZ_MATH_ADD, "plus add addition" },   { PZ_MATH_SUBTRACT, "minus sub subtract" },
    { PZ_MATH_MULTIPLY, "times mul mult" }, { PZ_MATH_DIVIDE, "div divi" },
    { PZ_MATH_EQUALS, "eq equal" },
  };
  g_autofree char *plain = g_utf8_normalize (part, -1, G_NORMALIZE_NFKC);
  PzToken token;

  if (pz_math_parse_token (plain, &token) && token >= PZ_MATH_EQUALS && !pz_math_is_number (token)
      && (is_whole_code || !g_ascii_isupper (*part)))
    return token;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (pz_name_has_word (part, names[i].words))
      return names[i].token;
  return PZ_MATH_NO_CELL;
}

/* The number in the part at @index is the code's. A flag that happens to equal it stays. */
static void
take_number (PzMathCode *code, GStrv parts, guint index, const Parts *all)
{
  const char *digits = strpbrk (parts[index], DIGITS);
  g_autofree char *number = digits != NULL ? g_strndup (digits, strspn (digits, DIGITS)) : NULL;

  if (number == NULL || !pz_math_parse_token (number, &code->face))
    return;
  for (guint p = 0; parts[p] != NULL; p++)
    if (p == index || all->counts[p] > MOST_FLAGS
        || (all->counts[p] > 2 && all->counts[p] == all->counts[index]))
      {
        g_autofree char *part = parts[p];

        parts[p] = pz_code_pattern (part, number);
      }
  code->pattern = g_strjoinv (PZ_CODE_JOINER, parts);
}

static void
analyse (PzMathCode *code, const PzCodeStats *stats, const Parts *all)
{
  g_auto (GStrv) parts = split_code (stats, code->text);
  const guint n_parts = g_strv_length (parts);
  const gboolean has_numbers = all->numbers < n_parts;

  for (guint p = n_parts; p-- > 0 && code->face == PZ_MATH_NO_CELL;)
    if ((code->face = read_sign (parts[p], n_parts == 1)) != PZ_MATH_NO_CELL)
      {
        g_free (parts[p]);
        parts[p] = g_strdup (PZ_LEGEND_NUMBER);
        code->pattern = g_strjoinv (PZ_CODE_JOINER, parts);
      }
  if (code->pattern == NULL && has_numbers && !g_str_equal (parts[all->numbers], "0"))
    take_number (code, parts, all->numbers, all);
  for (guint p = 0; p < n_parts && code->pattern == NULL; p++)
    if (!g_str_equal (parts[p], "0") && (!g_str_equal (parts[p], "1") || all->counts[p] > 2))
      take_number (code, parts, p, all);
  if (code->pattern == NULL && has_numbers)
    take_number (code, parts, all->numbers, all);
  if (code->pattern == NULL && n_parts > 0 && strspn (code->text, PZ_CODE_JOINER) == n_parts - 1)
    take_number (code, parts, n_parts - 1, all);
}

GArray *
pz_math_codes_new (const PzCodeStats *stats)
{
  GArray *codes = g_array_new (FALSE, FALSE, sizeof (PzMathCode));
  const Parts parts = count_parts (stats);

  g_array_set_clear_func (codes, clear_code);
  for (guint i = 0; i < stats->codes->len; i++)
    {
      PzMathCode code = { pz_code_stats_at (stats, i)->code, pz_code_stats_at (stats, i)->count };

      analyse (&code, stats, &parts);
      g_array_append_val (codes, code);
    }
  return codes;
}

typedef struct
{
  guint equations;
  guint others; /* runs that are too short, or even */
} Runs;

/* One row or column of @length codes, @stride apart. */
static void
place_line (GArray *codes, const guint *line, guint length, guint stride, guint no_cell, Runs *runs)
{
  for (guint start = 0, end = 0; start < length; start = end + 1)
    {
      for (end = start; end < length && line[end * stride] != no_cell;)
        end++;
      if (end - start < 2)
        continue;
      if (end - start < PZ_MATH_MIN_LENGTH || (end - start) % 2 == 0)
        {
          runs->others++;
          continue;
        }
      runs->equations++;
      for (guint i = start; i < end; i++)
        {
          PzMathCode *code = pz_math_code (codes, line[i * stride]);

          (*((i - start) % 2 == 0 ? &code->at_numbers : &code->at_signs))++;
        }
    }
}

guint
pz_math_codes_place (GArray *codes, const PzCodeStats *stats, guint no_cell)
{
  Runs runs = { 0 };

  for (guint i = 0; i < codes->len; i++)
    pz_math_code (codes, i)->at_numbers = pz_math_code (codes, i)->at_signs = 0;
  for (guint s = 0; s < stats->grids->len; s++)
    {
      const PzCodeGrid *coded = g_ptr_array_index (stats->grids, s);
      g_autofree guint *places = coded != NULL ? g_new0 (guint, pz_code_grid_area (coded)) : NULL;

      if (coded == NULL)
        continue;
      for (PzCell cell = 0; cell < pz_code_grid_area (coded); cell++)
        places[cell] = pz_code_stats_place (stats, coded->codes[cell].text);
      for (guint row = 0; row < coded->height; row++)
        place_line (codes, places + row * coded->width, coded->width, 1, no_cell, &runs);
      for (guint column = 0; column < coded->width; column++)
        place_line (codes, places + column, coded->height, coded->width, no_cell, &runs);
    }
  return runs.others * 3 <= runs.equations ? runs.equations : 0;
}
