#include "formats/game/quoting.h"

#include <string.h>

#define REPLACEMENT 0xfffd

static const char escapes[] = "ntrbf";
static const char escaped[] = "\n\t\r\b\f";

static const char entity_characters[] = "<>&\"'";
static const char *const entities[] = { "&lt;", "&gt;", "&amp;", "&quot;", "&apos;" };

static gunichar
read_digits (const char **cursor, const char *end, guint most, guint base)
{
  gunichar value = 0;

  for (; most > 0 && *cursor < end && g_ascii_isxdigit (**cursor); most--)
    value = value * base + (gunichar) g_ascii_xdigit_value (*(*cursor)++);
  return value;
}

/* After "\u": four digits, two such halves of a surrogate pair, or digits in braces. */
static gunichar
read_unicode (const char **cursor, const char *end)
{
  const gboolean braced = *cursor < end && **cursor == '{';
  gunichar value;

  *cursor += braced;
  value = read_digits (cursor, end, braced ? 6 : 4, 16);
  *cursor += braced && *cursor < end;
  if (value >> 10 != 0xd800 >> 10 || end - *cursor < 6 || memcmp (*cursor, "\\u", 2) != 0)
    return value;
  *cursor += 2;
  return 0x10000 + ((value & 0x3ff) << 10) + (read_digits (cursor, end, 4, 16) & 0x3ff);
}

static gunichar
read_escape (const char **cursor, const char *end)
{
  const gunichar letter = g_utf8_get_char (*cursor);
  const char *known = letter < 0x80 ? strchr (escapes, (int) letter) : NULL;

  *cursor = g_utf8_next_char (*cursor);
  if (letter == 'u')
    return read_unicode (cursor, end);
  if (letter == 'x')
    return read_digits (cursor, end, 2, 16);
  return known != NULL ? (gunichar) escaped[known - escapes] : letter;
}

/* After the ampersand. */
static gunichar
read_entity (const char **cursor, const char *end)
{
  const gboolean hexadecimal = end - *cursor > 2 && (*cursor)[1] == 'x';
  gunichar value;

  for (gsize i = 0; i < G_N_ELEMENTS (entities); i++)
    if (g_str_has_prefix (*cursor - 1, entities[i]))
      {
        *cursor = MIN (*cursor + strlen (entities[i]) - 1, end);
        return (gunichar) entity_characters[i];
      }
  if (**cursor != '#')
    return '&';
  *cursor += 1 + hexadecimal;
  value = read_digits (cursor, end, 8, hexadecimal ? 16 : 10);
  *cursor += *cursor < end && **cursor == ';';
  return value;
}

gunichar
pz_quoting_next (PzQuoting quoting, const char **cursor, const char *end)
{
  gunichar character = (guchar) * *cursor < 0x80 ? (gunichar) * *cursor : g_utf8_get_char (*cursor);

  *cursor = g_utf8_next_char (*cursor);
  if (*cursor >= end)
    return character;
  if (character == '\\' && quoting == PZ_QUOTING_BACKSLASH)
    character = read_escape (cursor, end);
  else if (character == '&' && quoting == PZ_QUOTING_XML)
    character = read_entity (cursor, end);
  else if (character == '"' && quoting == PZ_QUOTING_CSV)
    *cursor += **cursor == '"';
  else
    return character;
  return character != 0 && g_unichar_validate (character) ? character : REPLACEMENT;
}

static void
append_with_backslashes (GString *text, gunichar character, char quote, gboolean interpolates)
{
  if (character == '\\' || character == (gunichar) quote)
    g_string_append_printf (text, "\\%c", (char) character);
  else if (character == '\n' || character == '\t' || character == '\r')
    g_string_append_printf (text, "\\%c", escapes[strchr (escaped, (int) character) - escaped]);
  /* "</script>" would end the script of a page. */
  else if (character < ' ' || character == 0x2028 || character == 0x2029
           || (interpolates && (character == '$' || character == '<')))
    g_string_append_printf (text, "\\u%04x", character);
  else
    g_string_append_unichar (text, character);
}

static void
append_as_xml (GString *text, gunichar character)
{
  const char *special = character < 0x80 ? strchr (entity_characters, (int) character) : NULL;

  if (special != NULL)
    g_string_append (text, entities[special - entity_characters]);
  else if (character == '\n' || character == '\t' || character == '\r')
    g_string_append_printf (text, "&#%u;", character);
  else
    g_string_append_unichar (text, character < ' ' ? ' ' : character);
}

void
pz_quoting_append (GString *text, const char *value, PzQuoting quoting, char quote,
                   gboolean interpolates)
{
  for (const char *at = value; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (quoting == PZ_QUOTING_BACKSLASH)
        append_with_backslashes (text, character, quote, interpolates || quote == '`');
      else if (quoting == PZ_QUOTING_XML)
        append_as_xml (text, character);
      else if (quoting == PZ_QUOTING_CSV && character == '"')
        g_string_append (text, "\"\"");
      else if (character < ' ' || (quoting == PZ_QUOTING_RAW && *at == quote))
        g_string_append_c (text, ' ');
      else
        g_string_append_unichar (text, character);
    }
}
