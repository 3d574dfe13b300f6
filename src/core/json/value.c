#include "core/json/value.h"

#include <float.h>
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>
#include <string.h>

#define UNICODE_ESCAPE_LENGTH 6

gboolean
pz_json_fail (PzJsonFault *fault, const char *where, const char *format, ...)
{
  va_list arguments;

  if (fault->message != NULL)
    return FALSE;

  va_start (arguments, format);
  *fault = (PzJsonFault){ where, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  return FALSE;
}

void
pz_json_fault_clear (PzJsonFault *fault)
{
  g_clear_pointer (&fault->message, g_free);
}

PzJsonType
pz_json_type (PzJson value)
{
  switch (value.start != NULL ? g_ascii_tolower (*value.start) : 'n')
    {
    case 'n':
      return PZ_JSON_ABSENT;
    case 't':
    case 'f':
      return PZ_JSON_BOOLEAN;
    case '"':
      return PZ_JSON_STRING;
    case '[':
      return PZ_JSON_ARRAY;
    case '{':
      return PZ_JSON_OBJECT;
    default:
      return PZ_JSON_NUMBER;
    }
}

/* A quote is escaped if an odd number of backslashes stands before it. */
static inline const char *
closing_quote (const char *opening, const char *end)
{
  for (const char *quote = opening;;)
    {
      gssize backslashes = 0;

      quote = memchr (quote + 1, '"', end - quote - 1);
      while (quote[-1 - backslashes] == '\\')
        backslashes++;
      if (backslashes % 2 == 0)
        return quote;
    }
}

static const char *
closing_bracket (const char *opening, const char *end)
{
  guint depth = 0;

  for (const char *at = opening;; at++)
    if (*at == '"')
      at = closing_quote (at, end);
    else if (*at == '[' || *at == '{')
      depth++;
    else if ((*at == ']' || *at == '}') && --depth == 0)
      return at;
}

static gboolean
parts_items (char character)
{
  return character == ',' || character == ':' || g_ascii_isspace (character);
}

gboolean
pz_json_next_around (PzJson container, PzJson known, PzJson *item)
{
  const char *const last = container.end - 1;
  const char *at = item->end != NULL ? item->end : container.start + 1;

  while (parts_items (*at))
    at++;
  if (at == last)
    return FALSE;

  item->start = at;
  if (at == known.start)
    at = known.end - 1;
  else if (*at == '"')
    at = closing_quote (at, last);
  else if (*at == '[' || *at == '{')
    at = closing_bracket (at, last);
  else
    while (at + 1 < last && !parts_items (at[1]))
      at++;
  item->end = at + 1;
  return TRUE;
}

gboolean
pz_json_next (PzJson container, PzJson *item)
{
  return pz_json_next_around (container, (PzJson){ 0 }, item);
}

guint
pz_json_count (PzJson array, guint most)
{
  guint count = 0;

  for (PzJson item = { 0 }; count <= most && pz_json_next (array, &item);)
    count++;
  return count;
}

static gboolean
starts_half (const char *escape, const char *second_digits)
{
  return escape[0] == '\\' && escape[1] == 'u' && g_ascii_tolower (escape[2]) == 'd'
         && strchr (second_digits, g_ascii_tolower (escape[3])) != NULL;
}

/* json-glib cuts a string at \u0000, and makes bad UTF-8 of half a surrogate pair. */
static const char *
find_bad_escape (PzJson string)
{
  static const char high[] = "89ab";
  static const char low[] = "cdef";

  for (const char *at = string.start; at < string.end; at++)
    if (starts_half (at, high) && starts_half (at + UNICODE_ESCAPE_LENGTH, low))
      at += UNICODE_ESCAPE_LENGTH + 1;
    else if (starts_half (at, high) || starts_half (at, low)
             || (at[0] == '\\' && at[1] == 'u' && memcmp (at + 2, "0000", 4) == 0))
      return at;
    else if (*at == '\\')
      at++;
  return NULL;
}

/* The node of a string or a number, which lasts until this thread's next call; or NULL. */
static JsonNode *
parse_scalar (PzJson value)
{
  static GPrivate parsers = G_PRIVATE_INIT (g_object_unref);
  JsonParser *parser = g_private_get (&parsers);

  if (parser == NULL)
    g_private_set (&parsers, parser = json_parser_new ());
  return json_parser_load_from_data (parser, value.start, (gssize) pz_json_length (value), NULL)
             ? json_parser_get_root (parser)
             : NULL;
}

char *
pz_json_string (PzJson string, PzJsonFault *fault)
{
  const gboolean has_escapes = memchr (string.start, '\\', pz_json_length (string)) != NULL;
  const char *bad = has_escapes ? find_bad_escape (string) : NULL;
  JsonNode *node = bad == NULL ? parse_scalar (string) : NULL;

  if (node != NULL)
    return json_node_dup_string (node);
  bad = bad != NULL ? bad : string.start;
  pz_json_fail (fault, bad, _ ("The escape %.6s stands for no character of a text"), bad);
  return NULL;
}

PzJson
pz_json_characters (PzJson string, char **decoded, PzJsonFault *fault)
{
  if (memchr (string.start, '\\', pz_json_length (string)) == NULL)
    return (PzJson){ string.start + 1, string.end - 1 };
  *decoded = pz_json_string (string, fault);
  return (PzJson){ *decoded, *decoded != NULL ? strchr (*decoded, '\0') : NULL };
}

/* A double rounds 6.00000000000000000001 to 6, and 1e-999 to 0. */
static gboolean
is_exact (PzJson number, double read)
{
  const char *first = number.start;
  const char *end = first;

  while (end < number.end && g_ascii_tolower (*end) != 'e')
    end++;
  while (first < end && strchr ("-0.", *first) != NULL)
    first++;
  while (end > first && strchr ("0.", end[-1]) != NULL)
    end--;
  return end == first || (end - first <= DBL_DIG && read >= 1);
}

gboolean
pz_json_whole (PzJson value, guint most, guint *number)
{
  const PzJsonType type = pz_json_type (value);
  JsonNode *node = type == PZ_JSON_NUMBER || type == PZ_JSON_STRING ? parse_scalar (value) : NULL;
  const double read = node != NULL ? json_node_get_double (node) : -1;
  guint64 whole = 0;

  if (node != NULL && type == PZ_JSON_STRING)
    {
      if (!g_ascii_string_to_unsigned (json_node_get_string (node), 10, 0, most, &whole, NULL))
        return FALSE;
    }
  else if (read >= 0 && read <= most && read == floor (read) && is_exact (value, read))
    whole = (guint64) read;
  else
    return FALSE;
  *number = (guint) whole;
  return TRUE;
}

char *
pz_json_copy (PzJson value)
{
  const gsize length = value.end - value.start;
  char *copy = g_strndup (value.start, length);

  for (char *at = copy; *at != '\0'; at++)
    if (*at == '"')
      at += closing_quote (at, copy + length) - at;
    else if (g_ascii_isupper (*at) && (at == copy || !g_ascii_isdigit (at[-1])))
      *at = g_ascii_tolower (*at);
  return copy;
}
