#include "formats/text/line.h"

#include <string.h>

#define LONGEST_QUOTED_FIELD 1024
#define SEPARATORS "\t;,\n"
#define DOS_END_OF_FILE '\x1a'

/* Copies the character at @from to @to as it looks, and returns the end of the copy. */
static char *
copy_plainly (char *to, const char *from)
{
  const gunichar character = g_utf8_get_char (from);
  const gunichar zero_width_space = 0x200b;
  const gunichar word_joiner = 0x2060;
  const gunichar byte_order_mark = 0xfeff;

  if (character == zero_width_space || character == word_joiner || character == byte_order_mark)
    return to;
  return to + g_unichar_to_utf8 (g_unichar_isspace (character) ? ' ' : character, to);
}

static char *
end_line (char *to, const char *start)
{
  while (to > start && to[-1] == ' ')
    to--;
  *to = '\0';
  return to + 1;
}

/* The closing quote of the field that opens at @quote, if it has letters and is no longer than a
 * title can be; else @quote, since a stray one must not swallow the rows under it. */
static const char *
skip_quoted_words (const char *quote, const char *end)
{
  gboolean has_letters = FALSE;

  for (const char *at = quote + 1; at < end && at - quote < LONGEST_QUOTED_FIELD;
       at = g_utf8_next_char (at))
    if (*at == '"' && at + 1 < end && at[1] == '"')
      at++;
    else if (*at == '"')
      return has_letters && (at + 1 == end || strchr (SEPARATORS, at[1]) != NULL) ? at : quote;
    else if (*at == '\n' && !has_letters)
      break;
    else
      has_letters |= g_unichar_isalpha (g_utf8_get_char (at));
  return quote;
}

PzLine
pz_lines_cut (char *text, gsize length)
{
  char *to = text;
  const char *quoted_until = text;
  const char *next;

  for (const char *from = text; from < text + length; from = next)
    {
      next = g_utf8_next_char (from);
      if (*from == '"' && from >= quoted_until && (to == text || strchr (SEPARATORS, to[-1])))
        quoted_until = skip_quoted_words (from, text + length) + 1;
      if (*from == '\n' && from >= quoted_until)
        to = end_line (to, text);
      else if ((guchar) *from > G_MAXINT8)
        to = copy_plainly (to, from);
      else if (*from != DOS_END_OF_FILE && *from != '\f')
        *to++ = *from;
    }
  return (PzLine){ text, 1, end_line (to, text) };
}

void
pz_line_advance (PzLine *line)
{
  const char *next = line->text + strlen (line->text) + 1;

  for (const char *at = line->text; (at = strchr (at, '\n')) != NULL; at++)
    line->number++;
  line->text = next < line->end ? next : NULL;
  line->number++;
}

guint
pz_line_column (const PzLine *line, const char *at)
{
  return (guint) g_utf8_pointer_to_offset (line->text, at) + 1;
}

const char *
pz_skip_word (const char *text, const char *word)
{
  return g_ascii_strncasecmp (text, word, strlen (word)) == 0 ? text + strlen (word) : NULL;
}

const char *
pz_skip_blanks (const char *text)
{
  while (*text == ' ' || *text == '\t')
    text++;
  return text;
}

gboolean
pz_scan_number (const char **cursor, guint *number)
{
  guint64 value;
  char *end;

  if (!g_ascii_isdigit (**cursor))
    return FALSE;
  value = g_ascii_strtoull (*cursor, &end, 10);
  *number = (guint) MIN (value, G_MAXUINT);
  *cursor = end;
  return TRUE;
}
