#include "core/json/scan.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *at;
  const char *end;
  PzJsonFault *fault;
} Scanner;

static inline char
peek (const Scanner *scanner)
{
  return (char) (scanner->at < scanner->end ? *scanner->at : '\0');
}

static inline gboolean
skip (Scanner *scanner, char character)
{
  if (peek (scanner) != character)
    return FALSE;
  scanner->at++;
  return TRUE;
}

static inline void
skip_spaces (Scanner *scanner)
{
  const char *at = scanner->at;

  while (at < scanner->end && *at <= ' '
         && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
    at++;
  scanner->at = at;
}

static inline gboolean
skip_digits (Scanner *scanner)
{
  const char *start = scanner->at;
  const char *at = start;

  while (at < scanner->end && *at >= '0' && *at <= '9')
    at++;
  scanner->at = at;
  return at > start;
}

static gboolean
skip_word (Scanner *scanner, const char *word)
{
  const gsize length = strlen (word);

  if ((gsize) (scanner->end - scanner->at) < length
      || g_ascii_strncasecmp (scanner->at, word, length) != 0)
    return FALSE;
  scanner->at += length;
  return TRUE;
}

static gboolean
fail (const Scanner *scanner, const char *message)
{
  if (scanner->at == scanner->end)
    message = _ ("The JSON ends too early: the file may have been cut short");
  return pz_json_fail (scanner->fault, scanner->at, "%s", message);
}

/* Where something else stands than was expected, the usual slips get their own message. */
static gboolean
fail_expecting (const Scanner *scanner, const char *message)
{
  Scanner ahead = *scanner;

  if (skip_word (&ahead, "//") || skip_word (&ahead, "/*"))
    return fail (scanner, _ ("JSON allows no comments"));
  if (skip (&ahead, '\'') || skip_word (&ahead, "“") || skip_word (&ahead, "”"))
    return fail (scanner, _ ("JSON needs straight double quotes (\") around a text"));
  return fail (scanner, message);
}

static gboolean
scan_escape (Scanner *scanner)
{
  if (skip (scanner, 'u'))
    {
      for (guint i = 0; i < 4; i++, scanner->at++)
        if (!g_ascii_isxdigit (peek (scanner)))
          return fail (scanner, _ ("Four hexadecimal digits must follow \\u"));
      return TRUE;
    }
  if (peek (scanner) == '\0' || strchr ("\"\\/bfnrt", peek (scanner)) == NULL)
    return fail (scanner, _ ("This is no escape that JSON knows: write a backslash as \\\\"));
  scanner->at++;
  return TRUE;
}

static gboolean
scan_string (Scanner *scanner)
{
  scanner->at++;
  while (!skip (scanner, '"'))
    {
      const guchar byte = peek (scanner);

      if (byte == '\n' || byte == '\r')
        return fail (scanner, _ ("The text has no closing quote on its line"));
      if (byte < ' ')
        return fail (scanner, _ ("A tab or another control character must be escaped in a text"));
      scanner->at++;
      if (byte == '\\' && !scan_escape (scanner))
        return FALSE;
    }
  return TRUE;
}

/* What follows the whole part of a number, which may itself not be @sound. */
static gboolean
scan_fraction (Scanner *scanner, gboolean sound)
{
  if (sound && skip (scanner, '.'))
    sound = skip_digits (scanner);
  if (sound && (skip (scanner, 'e') || skip (scanner, 'E')))
    {
      if (!skip (scanner, '+'))
        skip (scanner, '-');
      sound = skip_digits (scanner);
    }
  return (sound && !g_ascii_isalnum (peek (scanner)))
         || fail (scanner, _ ("JSON writes a number in decimal digits, without a leading zero"));
}

static inline gboolean
scan_number (Scanner *scanner)
{
  gboolean sound;

  skip (scanner, '-');
  sound = skip (scanner, '0') || skip_digits (scanner);
  return (sound && peek (scanner) == ',') || scan_fraction (scanner, sound);
}

static gboolean
scan_name (Scanner *scanner)
{
  if (peek (scanner) != '"')
    return fail_expecting (scanner, _ ("Expected a member’s name in double quotes"));
  if (!scan_string (scanner))
    return FALSE;
  skip_spaces (scanner);
  return skip (scanner, ':')
         || fail_expecting (scanner, _ ("Expected a colon after the member’s name"));
}

static inline gboolean scan_value (Scanner *scanner, guint depth);

static gboolean
scan_container (Scanner *scanner, guint depth, char closer)
{
  if (depth > PZ_JSON_MAX_DEPTH)
    return pz_json_fail (scanner->fault, scanner->at,
                         _ ("The JSON nesting is deeper than the limit of %u"), PZ_JSON_MAX_DEPTH);
  scanner->at++;
  skip_spaces (scanner);
  if (skip (scanner, closer))
    return TRUE;

  while ((closer != '}' || scan_name (scanner)) && scan_value (scanner, depth))
    {
      const char *comma;

      skip_spaces (scanner);
      if (skip (scanner, closer))
        return TRUE;
      comma = scanner->at;
      if (!skip (scanner, ','))
        return fail_expecting (scanner, closer == '}' ? _ ("Expected a comma or “}”")
                                                      : _ ("Expected a comma or “]”"));
      skip_spaces (scanner);
      if (peek (scanner) == closer)
        return pz_json_fail (scanner->fault, comma, _ ("JSON allows no comma after the last item"));
    }
  return FALSE;
}

static inline gboolean
scan_value (Scanner *scanner, guint depth)
{
  char first;

  skip_spaces (scanner);
  first = peek (scanner);
  if (first == '"')
    return scan_string (scanner);
  if (first == '-' || (first >= '0' && first <= '9'))
    return scan_number (scanner);
  if (first == '{' || first == '[')
    return scan_container (scanner, depth + 1, first == '{' ? '}' : ']');
  return skip_word (scanner, "null") || skip_word (scanner, "true") || skip_word (scanner, "false")
         || fail_expecting (scanner, _ ("Expected a value, such as a text in double quotes"));
}

PzJson
pz_json_scan (const char *text, gsize length, PzJsonFault *fault)
{
  Scanner scanner = { text, length > 0 ? text + length : text, fault };
  PzJson value;

  skip_spaces (&scanner);
  value.start = scanner.at;
  if (!scan_value (&scanner, 0))
    return (PzJson){ 0 };

  value.end = scanner.at;
  skip_spaces (&scanner);
  if (scanner.at == scanner.end)
    return value;
  fail_expecting (&scanner, _ ("More follows after the end of the JSON"));
  return (PzJson){ 0 };
}
