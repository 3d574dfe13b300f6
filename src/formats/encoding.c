#include "formats/encoding.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#include "formats/file-limit.h"

#define LIKELIEST_CHARSET "Windows-1252"

/* The most bytes of UTF-8 that one byte of another encoding becomes. */
#define MOST_GROWTH 3

typedef struct
{
  const char *charset;
  const char *mark;
} Encoding;

static const Encoding utf8 = { "UTF-8", "\xef\xbb\xbf" };
static const Encoding utf16_little = { "UTF-16LE", "\xff\xfe" };
static const Encoding utf16_big = { "UTF-16BE", "\xfe\xff" };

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
find_by_mark (GBytes *bytes, const Encoding *unmarked)
{
  if (starts_with (bytes, utf16_little.mark))
    return &utf16_little;
  if (starts_with (bytes, utf16_big.mark))
    return &utf16_big;
  return starts_with (bytes, utf8.mark) ? &utf8 : unmarked;
}

/* As much of @bytes as is text and fits the size limit. @failure is set to 0, or to the errno that
 * stopped it. g_convert() knows no limit, and three times the largest file is a lot of memory. */
static char *
convert (GBytes *bytes, const Encoding *encoding, gsize *length, int *failure)
{
  const gsize mark = strlen (encoding->mark);
  char *from = (char *) g_bytes_get_data (bytes, NULL) + mark;
  gsize left = g_bytes_get_size (bytes) - mark;
  gsize room = MIN (left * MOST_GROWTH, PZ_MAX_FILE_SIZE);
  char *text = g_malloc0 (room + 1);
  char *to = text;
  GIConv converter = g_iconv_open ("UTF-8", encoding->charset);

  *failure = EILSEQ;
  if ((gintptr) converter != -1)
    {
      *failure = g_iconv (converter, &from, &left, &to, &room) == (gsize) -1 ? errno : 0;
      g_iconv_close (converter);
    }
  *length = to - text;
  return text;
}

/* Takes @bytes, and their memory too unless they are shared. */
static char *
adopt (GBytes *bytes, gsize *length)
{
  const gsize mark = starts_with (bytes, utf8.mark) ? strlen (utf8.mark) : 0;
  char *text = g_bytes_unref_to_data (bytes, length);

  text = g_realloc (text, *length + 1);
  *length -= mark;
  return memmove (text, text + mark, *length);
}

/* Returns the new length. "\r\r\n" is one line end: Python's CSV writer makes it on Windows. */
static gsize
unify_line_ends (char *text, gsize length)
{
  gsize kept = 0;

  if (memchr (text, '\r', length) == NULL)
    return length;

  for (gsize i = 0; i < length; i++)
    {
      const gsize next = i + 1 < length && text[i + 1] == '\r' ? i + 2 : i + 1;

      if (text[i] != '\r')
        text[kept++] = text[i];
      else if (next >= length || text[next] != '\n')
        text[kept++] = '\n';
    }
  return kept;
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

static gboolean
is_utf8 (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  return length == 0 || g_utf8_validate_len (data, length, NULL);
}

char *
pz_encoding_decode (GBytes *bytes, const char *name, const char *charset, const char **assumed,
                    gsize *length, GPtrArray *problems)
{
  g_autoptr (GBytes) source = bytes;
  const Encoding unmarked = { charset != NULL ? charset : LIKELIEST_CHARSET, "" };
  const Encoding *encoding = find_by_mark (source, &unmarked);
  const gboolean is_plain = encoding == &unmarked && charset == NULL && is_utf8 (source);
  g_autofree char *text = NULL;
  const char *fault = NULL;
  int failure = 0;

  if (is_workbook (source))
    {
      pz_problems_add (problems, name, 0, 0,
                       _ ("This is a workbook or an archive, not text. Save the sheet as CSV, or "
                          "copy its cells and paste them."));
      return NULL;
    }

  *assumed = encoding == &unmarked && !is_plain && charset == NULL ? LIKELIEST_CHARSET : NULL;
  text = is_plain || encoding == &utf8 ? adopt (g_steal_pointer (&source), length)
                                       : convert (source, encoding, length, &failure);
  *length = unify_line_ends (text, *length);
  if (is_plain || (g_utf8_validate_len (text, *length, &fault) && failure == 0))
    return g_steal_pointer (&text);

  if (fault == text + *length && failure == E2BIG)
    pz_problems_add (problems, name, 0, 0,
                     _ ("In UTF-8, the file is larger than the limit of %u MiB"),
                     PZ_MAX_FILE_MEBIBYTES);
  else
    refuse_at (text, fault, name, encoding, problems);
  return NULL;
}

const char *
pz_encoding_find (GBytes *bytes, const char *charset)
{
  const Encoding *marked = find_by_mark (bytes, NULL);

  if (marked != NULL || charset != NULL)
    return marked != NULL ? marked->charset : charset;
  return is_utf8 (bytes) ? utf8.charset : LIKELIEST_CHARSET;
}

gboolean
pz_encoding_exists (const char *charset)
{
  g_autofree char *converted = g_convert ("", 0, "UTF-8", charset, NULL, NULL, NULL);

  return *charset != '\0' && converted != NULL;
}
