#include "formats/text/fields.h"

#include <string.h>

#include "formats/spelling/cell.h"
#include "formats/spelling/registry.h"

#define PADDING " \t;,"
#define ELLIPSIS "…"
#define DOTS_IN_ELLIPSIS 3

static const char separators[PZ_N_DELIMITERS] = { '\0', ' ', '\t', ';', ',' };

static gboolean
is_blank (char character)
{
  return character == ' ' || character == '\t';
}

static PzField
trimmed (const char *start, const char *end)
{
  while (start < end && is_blank (*start))
    start++;
  while (end > start && is_blank (end[-1]))
    end--;
  return (PzField){ start, (gsize) (end - start) };
}

static PzField
unquoted (PzField field)
{
  if (field.length >= 2 && field.text[0] == '"' && field.text[field.length - 1] == '"')
    return trimmed (field.text + 1, field.text + field.length - 1);
  return field;
}

static PzField
next_in_sheet (PzFields *fields)
{
  const char *start = fields->next;
  const char *at = start;
  gboolean quoted = FALSE;

  for (; at < fields->end && (quoted || *at != separators[fields->delimiter]); at++)
    quoted ^= *at == '"';
  fields->next = at < fields->end ? at + 1 : NULL;
  return unquoted (trimmed (start, at));
}

static PzField
next_word (PzFields *fields)
{
  const char *start = fields->next;
  const char *end = start;

  while (end < fields->end && !is_blank (*end))
    end++;
  for (fields->next = end; fields->next < fields->end && is_blank (*fields->next);)
    fields->next++;
  return unquoted ((PzField){ start, (gsize) (end - start) });
}

/* Word processors turn three dots into one character. */
static PzField
next_character (PzFields *fields)
{
  const char *start = fields->next;

  if (*start == ELLIPSIS[0] && strncmp (start, ELLIPSIS, strlen (ELLIPSIS)) == 0)
    {
      fields->dots_left = (fields->dots_left > 0 ? fields->dots_left : DOTS_IN_ELLIPSIS) - 1;
      if (fields->dots_left == 0)
        fields->next += strlen (ELLIPSIS);
      return (PzField){ ".", 1 };
    }
  fields->next = g_utf8_next_char (start);
  return (PzField){ start, (gsize) (fields->next - start) };
}

gboolean
pz_fields_next (PzFields *fields, PzField *field)
{
  if (fields->next == NULL
      || (fields->next == fields->end && !pz_delimiter_is_sheet (fields->delimiter)))
    return FALSE;

  if (fields->delimiter == PZ_PARTED_BY_NOTHING)
    *field = next_character (fields);
  else if (fields->delimiter == PZ_PARTED_BY_SPACES)
    *field = next_word (fields);
  else
    *field = next_in_sheet (fields);
  return TRUE;
}

/* @line without the empty fields around it, quoted or not. */
static PzField
filled_part (const char *line)
{
  const char *start = line + strspn (line, PADDING);
  const char *end = start + strlen (start);

  while (strncmp (start, "\"\"", 2) == 0 && strspn (start + 2, PADDING) > 0)
    start += 2 + strspn (start + 2, PADDING);
  while (end > start)
    if (strchr (PADDING, end[-1]) != NULL)
      end--;
    else if (end - start > 2 && end[-1] == '"' && end[-2] == '"'
             && strchr (PADDING, end[-3]) != NULL)
      end -= 2;
    else
      break;
  return (PzField){ start, (gsize) (end - start) };
}

/* A whole row may stand in one cell of a sheet. */
static PzField
content_of (const char *line)
{
  const PzField filled = filled_part (line);
  const PzField inner = unquoted (filled);

  return memchr (inner.text, '"', inner.length) == NULL ? inner : filled;
}

char *
pz_fields_to_title (const char *line)
{
  const PzField filled = filled_part (line);
  const PzField inner = unquoted (filled);
  GString *title = g_string_sized_new (inner.length);

  for (gsize i = 0; i < inner.length; i++)
    {
      g_string_append_c (title, inner.text[i] == '\n' ? ' ' : inner.text[i]);
      if (inner.text != filled.text && inner.text[i] == '"' && inner.text[i + 1] == '"')
        i++;
    }
  return g_string_free (title, FALSE);
}

PzFields
pz_fields_of (const char *line, PzDelimiter delimiter)
{
  const PzField all =
      pz_delimiter_is_sheet (delimiter) ? (PzField){ line, strlen (line) } : content_of (line);

  return (PzFields){ delimiter, all.text, all.text + all.length, 0 };
}

static gboolean
has_only_cells (const char *line, PzDelimiter delimiter)
{
  PzFields fields = pz_fields_of (line, delimiter);
  const guint most = pz_spellings_max_side ();
  PzField field;

  for (guint i = 0; i <= most && pz_fields_next (&fields, &field); i++)
    if (!pz_field_is_cell (field, delimiter))
      return FALSE;
  return TRUE;
}

static gboolean
is_parted (const char *line, PzDelimiter delimiter)
{
  PzFields fields = pz_fields_of (line, delimiter);

  next_in_sheet (&fields);
  return fields.next != NULL;
}

static PzDelimiter
plain_delimiter (PzField content)
{
  if (memchr (content.text, ' ', content.length) != NULL
      || (pz_field_is_word (content) && pz_field_is_spaced_cell (content)))
    return PZ_PARTED_BY_SPACES;
  return PZ_PARTED_BY_NOTHING;
}

/* Two characters among empty fields are more likely a key that was pressed twice. */
static gboolean
is_row_in_one_field (const char *line, PzField content, PzDelimiter delimiter)
{
  return (content.length > 2 || strlen (line) <= content.length + 1)
         && memchr (content.text, '\t', content.length) == NULL
         && !pz_field_is_cell (content, PZ_PARTED_BY_COMMAS) && has_only_cells (line, delimiter);
}

PzDelimiter
pz_delimiter_guess (const char *line)
{
  const PzField content = content_of (line);
  const PzDelimiter plain = plain_delimiter (content);

  if (strpbrk (line, "\t;,") == NULL || is_row_in_one_field (line, content, plain))
    return plain;

  /* Tabs around a line of commas are only white space. */
  for (PzDelimiter delimiter = PZ_PARTED_BY_TABS; delimiter < PZ_N_DELIMITERS; delimiter++)
    if (is_parted (line, delimiter)
        && (delimiter != PZ_PARTED_BY_TABS || strpbrk (line, ";,") == NULL
            || memchr (content.text, '\t', content.length) != NULL))
      return delimiter;
  return plain;
}

/* Without the apostrophe that keeps "=" from being a formula, and the zeros of "6.0". Three zeros
 * stay, because "1.000" may be a thousand. */
static PzField
as_typed (PzField field)
{
  static const char *const fractions[] = { ".0", ".00", ",0", ",00" };

  if (field.length > 1 && field.text[0] == '\'')
    return (PzField){ field.text + 1, field.length - 1 };
  for (gsize i = 0; field.length > 2 && i < G_N_ELEMENTS (fractions); i++)
    {
      const gsize length = strlen (fractions[i]);

      if (field.length > length && g_ascii_isdigit (field.text[0])
          && memcmp (field.text + field.length - length, fractions[i], length) == 0)
        return (PzField){ field.text, field.length - length };
    }
  return field;
}

gboolean
pz_field_to_token (PzField field, const PzSpelling *spelling, PzToken *token)
{
  *token = PZ_TOKEN_EMPTY;
  if (field.length == 0)
    return TRUE;
  field = as_typed (field);
  return pz_cell_parse (spelling, field.text, field.length, token);
}

static gboolean
is_cell_where (PzField field, gboolean spaced)
{
  PzToken token;

  for (const PzSpelling *const *spelling = pz_spellings; *spelling != NULL; spelling++)
    if ((*spelling)->kind->spaced == spaced && pz_field_to_token (field, *spelling, &token))
      return TRUE;
  return FALSE;
}

gboolean
pz_field_is_spaced_cell (PzField field)
{
  return is_cell_where (field, TRUE);
}

gboolean
pz_letter_is_cell (char letter)
{
  return g_ascii_isalpha (letter) && is_cell_where ((PzField){ &letter, 1 }, FALSE);
}

gboolean
pz_number_is_cell (guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  PzToken token;

  return pz_spelling_unmarked ()->parse_cell (text, &token);
}

static gboolean
is_number (PzField field)
{
  for (gsize i = 0; i < field.length; i++)
    if (!g_ascii_isdigit (field.text[i]))
      return FALSE;
  return TRUE;
}

gboolean
pz_field_is_cell (PzField field, PzDelimiter delimiter)
{
  if (is_number (field) || is_cell_where (field, FALSE))
    return TRUE;
  /* Among the letters of a word, a "c" or an "l" is no operator. */
  if (delimiter == PZ_PARTED_BY_NOTHING && g_ascii_isalpha (field.text[0]))
    return FALSE;
  return pz_field_is_spaced_cell (field);
}

gboolean
pz_field_is_word (PzField field)
{
  guint cells = 0;
  guint letters = 0; /* that are no cells */

  for (const char *at = field.text; at < field.text + field.length && letters < 2;
       at = g_utf8_next_char (at))
    if (pz_letter_is_cell (*at))
      cells++;
    else
      letters += g_unichar_isalpha (g_utf8_get_char (at)) != FALSE;
  if (letters != 1 || field.length == 1)
    return letters > 1;

  /* As in "Box" and "L1". */
  return cells + 1 == field.length
         || (g_ascii_isalpha (field.text[0])
             && is_number ((PzField){ field.text + 1, field.length - 1 }));
}
