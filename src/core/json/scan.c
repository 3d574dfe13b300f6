#include "core/json/scan.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *at;
  const char *end;
  PzJsonFault *fault;
  PzJsonBulk *bulk; /* may be NULL */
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

/* Half of a pack file is indentation, which is worth longer strides. */
static inline void
skip_spaces (Scanner *scanner)
{
  static const char indent[] = "    ";
  const gssize stride = sizeof indent - 1;
  const char *const end = scanner->end;
  const char *at = scanner->at;

  while (at < end && *at <= ' ' && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
    for (at++; end - at >= stride && memcmp (at, indent, stride) == 0;)
      at += stride;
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

static inline void
skip_plain_text (Scanner *scanner)
{
  const char *at = scanner->at;

  while (at < scanner->end && (guchar) *at >= ' ' && *at != '"' && *at != '\\')
    at++;
  scanner->at = at;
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
  for (skip_plain_text (scanner); !skip (scanner, '"'); skip_plain_text (scanner))
    {
      const guchar byte = peek (scanner);

      if (byte == '\n' || byte == '\r')
        return fail (scanner, _ ("The text has no closing quote on its line"));
      if (byte < ' ')
        return fail (scanner, _ ("A tab or another control character must be escaped in a text"));
      scanner->at++;
      if (!scan_escape (scanner))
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
scan_member (Scanner *scanner, guint depth)
{
  PzJsonBulk *bulk = scanner->bulk;
  const char *name = scanner->at;

  if (!scan_name (scanner))
    return FALSE;
  skip_spaces (scanner);
  if (depth == 1 && bulk != NULL && bulk->array.start == NULL && peek (scanner) == '['
      && strncmp (name, bulk->name, strlen (bulk->name)) == 0)
    bulk->array.start = scanner->at;
  return scan_value (scanner, depth);
}

/* Adds the item to @bulk, unless that is NULL. */
static inline gboolean
scan_item (Scanner *scanner, guint depth, PzJsonBulk *bulk)
{
  const char *start = scanner->at;

  if (!scan_value (scanner, depth))
    return FALSE;
  if (bulk != NULL && bulk->items->len < bulk->most)
    g_array_append_vals (bulk->items, &(PzJson){ start, scanner->at }, 1);
  return TRUE;
}

static gboolean
scan_contents (Scanner *scanner, guint depth, char closer, PzJsonBulk *bulk)
{
  if (depth > PZ_JSON_MAX_DEPTH)
    return pz_json_fail (scanner->fault, scanner->at,
                         _ ("The JSON nesting is deeper than the limit of %u"), PZ_JSON_MAX_DEPTH);
  scanner->at++;
  skip_spaces (scanner);
  if (skip (scanner, closer))
    return TRUE;

  while (closer == '}' ? scan_member (scanner, depth) : scan_item (scanner, depth, bulk))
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

static gboolean
scan_array (Scanner *scanner, guint depth)
{
  PzJsonBulk *bulk = scanner->bulk;
  const gboolean is_bulk = bulk != NULL && bulk->array.start == scanner->at;
  const gboolean sound = scan_contents (scanner, depth, ']', is_bulk ? bulk : NULL);

  if (is_bulk)
    bulk->array.end = scanner->at;
  return sound;
}

static inline gboolean
scan_value (Scanner *scanner, guint depth)
{
  const char first = peek (scanner);

  if (first == '"')
    return scan_string (scanner);
  if (first == '-' || (first >= '0' && first <= '9'))
    return scan_number (scanner);
  if (first == '{')
    return scan_contents (scanner, depth + 1, '}', NULL);
  if (first == '[')
    return scan_array (scanner, depth + 1);
  return skip_word (scanner, "null") || skip_word (scanner, "true") || skip_word (scanner, "false")
         || fail_expecting (scanner, _ ("Expected a value, such as a text in double quotes"));
}

PzJson
pz_json_scan_bulk (const char *text, gsize length, PzJsonBulk *bulk, PzJsonFault *fault)
{
  Scanner scanner = { text, length > 0 ? text + length : text, fault, bulk };
  PzJson value;

  skip_spaces (&scanner);
  value.start = scanner.at;
  if (bulk != NULL && peek (&scanner) == '[')
    bulk->array.start = scanner.at;
  if (!scan_value (&scanner, 0))
    return (PzJson){ 0 };

  value.end = scanner.at;
  skip_spaces (&scanner);
  if (scanner.at == scanner.end)
    return value;
  fail_expecting (&scanner, _ ("More follows after the end of the JSON"));
  return (PzJson){ 0 };
}

PzJson
pz_json_scan (const char *text, gsize length, PzJsonFault *fault)
{
  return pz_json_scan_bulk (text, length, NULL, fault);
}
