#include "formats/read.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/encoding.h"
#include "formats/game/detect.h"
#include "formats/pack-reader.h"
#include "formats/results-mark.h"
#include "formats/text/lines-reader.h"

#define FENCE "```"

static const char *
skip_space (const char *text, const char *end)
{
  while (text < end && g_ascii_isspace (*text))
    text++;
  return text;
}

/* A bracket may also open a title or a Markdown link, so what follows it decides. */
static gboolean
opens_like_json (const char *text, const char *end)
{
  const char *second = skip_space (text + 1, end);

  if (*text != '{' && *text != '[')
    return FALSE;
  if (second == end || strchr ("{}[]\"'", *second) != NULL)
    return TRUE;
  for (const char *at = text; at < end && *at != '}' && *at != ']'; at++)
    if (*at == '\n' || (*at == ':' && *text == '{') || (*at == ',' && !g_ascii_isupper (*second)))
      return TRUE;
  return FALSE;
}

/* JSON behind a comment is still JSON: as plain text its rows would pass for a board, without
 * their goal or tray. */
static gboolean
is_json (const char *text, const char *end)
{
  const char *quote = memchr (text, '"', (gsize) (end - text));

  return opens_like_json (text, end)
         || (quote != NULL && g_strstr_len (quote, end - quote, "\"grid\":") != NULL);
}

/* Narrows @text and @end to what a Markdown code fence holds. Its lines keep their numbers. */
static void
look_inside_fence (char **text, char **end)
{
  const gsize fence = strlen (FENCE);
  char *first_end = memchr (*text, '\n', (gsize) (*end - *text));
  char *last_end = *end;

  while (last_end > *text && g_ascii_isspace (last_end[-1]))
    last_end--;
  if (first_end != NULL && first_end >= *text + fence && last_end > first_end + fence
      && memcmp (*text, FENCE, fence) == 0 && memcmp (last_end - fence, FENCE, fence) == 0)
    {
      *text = first_end;
      *end = last_end - fence;
    }
}

static PzPack *
read_text (char *text, char *end, const char *name, const PzReadOptions *options, PzReadInfo *info,
           GPtrArray *problems)
{
  const char *start;

  look_inside_fence (&text, &end);
  start = skip_space (text, end);
  if (start == end)
    {
      pz_problems_add (problems, name, 1, 1, _ ("The file is empty"));
      return NULL;
    }
  if (pz_has_results_mark (start, (gsize) (end - start)))
    {
      pz_problems_add (problems, name, 0, 0, _ ("These are playtest results, not boards"));
      return NULL;
    }
  if (!is_json (start, end))
    return pz_lines_read (text, (gsize) (end - text), name, options->rules, &info->format,
                          problems);

  info->format = &pz_json_format;
  return pz_pack_read_json (text, (gsize) (end - text), name, options->jobs, options->rules,
                            problems);
}

/* Takes @bytes. */
static PzPack *
read_bytes (GBytes *bytes, const char *name, const PzReadOptions *options, PzReadInfo *info,
            GPtrArray *problems)
{
  g_autofree char *text = NULL;
  gsize length;

  if (g_bytes_get_size (bytes) > PZ_MAX_FILE_SIZE)
    {
      pz_problems_add (problems, name, 0, 0, _ ("The file is larger than the limit of %u MiB"),
                       PZ_MAX_FILE_MEBIBYTES);
      g_bytes_unref (bytes);
      return NULL;
    }
  text = pz_encoding_decode (bytes, name, options->encoding, &info->assumed_encoding, &length,
                             problems);
  return text != NULL ? read_text (text, text + length, name, options, info, problems) : NULL;
}

PzPack *
pz_read_and_free_bytes (GBytes *bytes, const char *name, const PzReadOptions *options,
                        PzReadInfo *info, GPtrArray *problems)
{
  g_autoptr (GBytes) game =
      pz_game_is_ruled_out (bytes, options->mapping != NULL) ? NULL : g_bytes_ref (bytes);
  GPtrArray *own_problems = pz_problems_new ();
  PzReadInfo found = { &pz_text_format };
  PzPack *pack;

  if (game != NULL && options->mapping != NULL)
    {
      g_bytes_unref (bytes);
      pack = pz_game_read_as (game, name, options->mapping, options, &found, own_problems);
    }
  else
    pack = read_bytes (bytes, name, options, &found, own_problems);
  if (game != NULL && options->mapping == NULL)
    pack = pz_game_reconsider (game, name, options, pack, &found, own_problems);

  g_ptr_array_extend_and_steal (problems, own_problems);
  if (info != NULL)
    *info = found;
  else
    pz_read_info_clear (&found);
  if (pack != NULL)
    pz_pack_assign_ids (pack);
  return pack;
}

PzPack *
pz_read_bytes (GBytes *bytes, const char *name, PzReadInfo *info, GPtrArray *problems)
{
  return pz_read_and_free_bytes (g_bytes_ref (bytes), name, &(const PzReadOptions){ .jobs = 1 },
                                 info, problems);
}
