#include "formats/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *charset;
  const char *mark;
} Encoding;

static const Encoding utf8 = { "UTF-8", "\xef\xbb\xbf" };
static const Encoding utf16_little = { "UTF-16LE", "\xff\xfe" };
static const Encoding utf16_big = { "UTF-16BE", "\xfe\xff" };
static const Encoding windows = { "Windows-1252", "" };

static gboolean
starts_with (GBytes *bytes, const char *prefix)
{
  return g_bytes_get_size (bytes) >= strlen (prefix)
         && memcmp (g_bytes_get_data (bytes, NULL), prefix, strlen (prefix)) == 0;
}

/* The containers of .xlsx and .ods, and of .xls. */
static gboolean
is_workbook (GBytes *bytes)
{
  return starts_with (bytes, "PK\x03\x04") || starts_with (bytes, "\xd0\xcf\x11\xe0");
}

static const Encoding *
detect (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  if (starts_with (bytes, utf16_little.mark))
    return &utf16_little;
  if (starts_with (bytes, utf16_big.mark))
    return &utf16_big;
  if (starts_with (bytes, utf8.mark) || g_utf8_validate_len (data, length, NULL))
    return &utf8;
  return &windows;
}

/* As much of @bytes as can be converted. @whole says whether that is all. */
static GBytes *
convert (GBytes *bytes, const Encoding *encoding, gboolean *whole)
{
  const gsize mark = starts_with (bytes, encoding->mark) ? strlen (encoding->mark) : 0;
  const char *data = (const char *) g_bytes_get_data (bytes, NULL) + mark;
  const gsize length = g_bytes_get_size (bytes) - mark;
  gsize read = 0;
  gsize written = 0;
  char *text;

  *whole = TRUE;
  if (encoding == &utf8)
    return g_bytes_new_from_bytes (bytes, mark, length);

  text = g_convert (data, (gssize) length, "UTF-8", encoding->charset, &read, &written, NULL);
  *whole = text != NULL && read == length;
  if (text == NULL)
    text = g_convert (data, (gssize) read, "UTF-8", encoding->charset, NULL, &written, NULL);
  return g_bytes_new_take (text, text != NULL ? written : 0);
}

/* Takes @bytes. "\r\r\n" is one line end: Python's CSV writer makes it on Windows. */
static GBytes *
unify_line_ends (GBytes *bytes)
{
  gsize length = g_bytes_get_size (bytes);
  gsize kept = 0;
  char *text;

  if (length == 0 || memchr (g_bytes_get_data (bytes, NULL), '\r', length) == NULL)
    return bytes;

  text = g_bytes_unref_to_data (bytes, &length);
  for (gsize i = 0; i < length; i++)
    {
      const gsize next = i + 1 < length && text[i + 1] == '\r' ? i + 2 : i + 1;

      if (text[i] != '\r')
        text[kept++] = text[i];
      else if (next >= length || text[next] != '\n')
        text[kept++] = '\n';
    }
  return g_bytes_new_take (text, kept);
}

static void
refuse_at (const char *text, const char *fault, const char *name, const Encoding *encoding,
           GPtrArray *problems)
{
  const char *line_start = text;
  guint line = 1;

  for (const char *at = text; at < fault; at++)
    if (*at == '\n')
      {
        line++;
        line_start = at + 1;
      }
  pz_problems_add (problems, name, line, (guint) g_utf8_strlen (line_start, fault - line_start) + 1,
                   /* Translators: %s is an encoding, such as "UTF-8". */
                   _ ("This is not text, or it is damaged: a byte here is no character in %s"),
                   encoding->charset);
}

GBytes *
pz_encoding_decode (GBytes *bytes, const char *name, GPtrArray *problems)
{
  g_autoptr (GBytes) decoded = NULL;
  const Encoding *encoding;
  const char *text;
  const char *fault;
  gboolean whole;

  if (g_bytes_get_size (bytes) == 0)
    return g_bytes_ref (bytes);
  if (is_workbook (bytes))
    {
      pz_problems_add (problems, name, 0, 0,
                       _ ("This is a workbook or an archive, not text. Save the sheet as CSV, or "
                          "copy its cells and paste them."));
      return NULL;
    }

  encoding = detect (bytes);
  decoded = unify_line_ends (convert (bytes, encoding, &whole));
  text = g_bytes_get_size (decoded) > 0 ? g_bytes_get_data (decoded, NULL) : "";
  if (g_utf8_validate_len (text, g_bytes_get_size (decoded), &fault) && whole)
    return g_steal_pointer (&decoded);

  refuse_at (text, fault, name, encoding, problems);
  return NULL;
}
