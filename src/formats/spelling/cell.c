#include "formats/spelling/cell.h"

#include "core/codec.h"
#include "core/error.h"
#include "core/text.h"
#include "formats/spelling/registry.h"

/* More bytes than any cell has. */
#define LONGEST_CELL 24

/* NFKC would make 52 of “5²”. */
static gboolean
has_raised_digit (const char *cell)
{
  for (const char *at = g_utf8_next_char (cell); *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_type (g_utf8_get_char (at)) == G_UNICODE_OTHER_NUMBER)
      return TRUE;
  return FALSE;
}

gboolean
pz_cell_parse (const PzSpelling *spelling, const char *text, gsize length, PzToken *token)
{
  char cell[LONGEST_CELL + 1];
  g_autofree char *plain = NULL;

  if (length > LONGEST_CELL)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    cell[i] = text[i];
  cell[length] = '\0';
  if (spelling->parse_cell (cell, token))
    return TRUE;
  if (g_str_is_ascii (cell) || has_raised_digit (cell))
    return FALSE;
  plain = g_utf8_normalize (cell, -1, G_NORMALIZE_NFKC);
  return spelling->parse_cell (plain, token);
}

void
pz_cell_set_error (GError **error, const PzKind *kind, const char *text, gsize length)
{
  g_autofree char *cell = pz_excerpt (text, length);
  g_autofree char *message = pz_spelling_of (kind)->explain_cell (cell);

  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, message);
}

/* Normalising sorts accents in quadratic time, so it gets one character at a time. */
static gboolean
has_mark (const char *text, char mark)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar plain = (guchar) *at;

      if (plain > G_MAXINT8
          && g_unichar_fully_decompose (g_utf8_get_char (at), TRUE, &plain, 1) > 1)
        continue;
      if (plain == (gunichar) mark)
        return TRUE;
    }
  return FALSE;
}

const PzSpelling *
pz_spelling_marked_in (const char *text)
{
  for (const PzSpelling *const *each = pz_spellings; *each != NULL; each++)
    if ((*each)->kind->codec->mark != NULL && has_mark (text, *(*each)->kind->codec->mark))
      return *each;
  return NULL;
}

const PzSpelling *
pz_spelling_unmarked (void)
{
  const PzSpelling *const *spelling = pz_spellings;

  while ((*spelling)->kind->codec->mark != NULL)
    spelling++;
  return *spelling;
}

const PzSpelling *
pz_spelling_with_tray (void)
{
  const PzSpelling *const *spelling = pz_spellings;

  while ((*spelling)->tray == NULL)
    spelling++;
  return *spelling;
}

guint
pz_spellings_max_side (void)
{
  guint side = 0;

  for (const PzSpelling *const *spelling = pz_spellings; *spelling != NULL; spelling++)
    side = MAX (side, (*spelling)->kind->max_side);
  return side;
}
