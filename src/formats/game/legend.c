#include "formats/game/legend.h"

#include <string.h>

#define DIGITS "0123456789"

struct PzLegend
{
  const PzKind *kind;
  const GArray *pairs;
  GHashTable *meanings; /* of the codes so far */
};

PzLegend *
pz_legend_new (const PzKind *kind, const GArray *pairs)
{
  PzLegend *legend = g_new (PzLegend, 1);

  *legend =
      (PzLegend){ kind, pairs, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  return legend;
}

void
pz_legend_free (PzLegend *legend)
{
  g_hash_table_unref (legend->meanings);
  g_free (legend);
}

char *
pz_code_pattern (const char *code, const char *number)
{
  GString *pattern = g_string_new (NULL);

  for (gsize length; *code != '\0'; code += length)
    {
      length = MAX (strspn (code, DIGITS), 1);
      if (g_ascii_isdigit (*code)
          && (number == NULL || (strlen (number) == length && memcmp (code, number, length) == 0)))
        g_string_append (pattern, PZ_LEGEND_NUMBER);
      else
        g_string_append_len (pattern, code, (gssize) length);
    }
  return g_string_free (pattern, FALSE);
}

char *
pz_code_fill (const char *pattern, const char *number)
{
  GString *code = g_string_new (pattern);

  g_string_replace (code, PZ_LEGEND_NUMBER, number, 0);
  return g_string_free (code, FALSE);
}

static gboolean
parse_key (const PzKind *kind, const char *key, const char *number, PzMeaning *meaning)
{
  g_autofree char *cell = pz_code_fill (key, number);
  char *answer = strchr (cell, ' ');

  *meaning = (PzMeaning){ 0 };
  if (answer != NULL)
    *answer++ = '\0';
  return kind->parse_token (cell, &meaning->cell)
         && (answer == NULL || kind->parse_token (answer, &meaning->answer));
}

gboolean
pz_legend_is_key (const PzKind *kind, const char *key)
{
  return parse_key (kind, key, "1", &(PzMeaning){ 0 });
}

char *
pz_legend_key (const PzKind *kind, PzMeaning meaning)
{
  GString *key = g_string_new (NULL);

  kind->append_token (key, meaning.cell);
  if (meaning.answer != PZ_TOKEN_EMPTY)
    kind->append_token (g_string_append_c (key, ' '), meaning.answer);
  return g_string_free (key, FALSE);
}

static gboolean
read_by_pattern (const PzLegend *legend, const PzPair *pair, const char *code, PzMeaning *meaning)
{
  const char *slot = strstr (pair->value, PZ_LEGEND_NUMBER);
  const gsize head = slot != NULL ? (gsize) (slot - pair->value) : 0;
  g_autofree char *number = NULL;
  g_autofree char *filled = NULL;

  if (slot == NULL || strncmp (code, pair->value, head) != 0 || !g_ascii_isdigit (code[head]))
    return FALSE;
  number = g_strndup (code + head, strspn (code + head, DIGITS));
  filled = pz_code_fill (pair->value, number);
  return g_str_equal (filled, code) && parse_key (legend->kind, pair->key, number, meaning);
}

/* A new code from the legend alone, or NULL. */
static char *
find_code (const PzLegend *legend, PzMeaning meaning)
{
  g_autofree char *key = pz_legend_key (legend->kind, meaning);
  g_autofree char *pattern = pz_code_pattern (key, NULL);
  const char *code = pz_pairs_value (legend->pairs, key);

  code = code != NULL ? code : pz_pairs_value (legend->pairs, pattern);
  return code != NULL ? pz_code_fill (code, key + strcspn (key, DIGITS)) : NULL;
}

static gboolean
look_up (const PzLegend *legend, const char *code, PzMeaning *meaning)
{
  const char *key = pz_pairs_key (legend->pairs, code);
  g_autofree char *other = NULL;

  if (key != NULL)
    return parse_key (legend->kind, key, "", meaning);
  for (guint i = 0; i < legend->pairs->len; i++)
    if (read_by_pattern (legend, &g_array_index (legend->pairs, PzPair, i), code, meaning))
      return TRUE;

  *meaning = (PzMeaning){ 0 };
  if (*code != '\0' && !legend->kind->parse_token (code, &meaning->cell))
    return FALSE;
  other = find_code (legend, *meaning);
  return other == NULL;
}

gboolean
pz_legend_read (PzLegend *legend, const char *code, PzMeaning *meaning)
{
  const PzMeaning *known = g_hash_table_lookup (legend->meanings, code);

  if (known != NULL)
    *meaning = *known;
  else if (look_up (legend, code, meaning))
    g_hash_table_insert (legend->meanings, g_strdup (code), g_memdup2 (meaning, sizeof *meaning));
  else
    return FALSE;
  return TRUE;
}

char *
pz_legend_write (PzLegend *legend, PzMeaning meaning)
{
  char *code = find_code (legend, meaning);
  g_autofree char *own = NULL;

  meaning.answer = PZ_TOKEN_EMPTY;
  code = code != NULL ? code : find_code (legend, meaning);
  if (code != NULL)
    return code;

  /* A game that has its own code for the empty cell would not know our other signs. */
  own = pz_legend_key (legend->kind, meaning);
  code = find_code (legend, (PzMeaning){ PZ_TOKEN_EMPTY });
  if (pz_pairs_key (legend->pairs, own) != NULL
      || (code != NULL && !g_str_equal (code, ".") && !g_ascii_isdigit (*own)))
    g_clear_pointer (&own, g_free);
  g_free (code);
  return g_steal_pointer (&own);
}
