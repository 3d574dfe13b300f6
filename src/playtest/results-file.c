#include "playtest/results-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/json/scan.h"
#include "formats/encoding.h"
#include "formats/results-mark.h"
#include "playtest/attempt.h"
#include "playtest/content.h"

#define VERSION 1
#define MOST_MEBIBYTES 4U

typedef struct
{
  const char *name;
  const PzPack *pack;
  GPtrArray *problems;
  GHashTable *puzzles;  /* by content */
  gboolean has_content; /* whether the pack has the puzzle of some level */
  gboolean has_id;
} Reader;

static void
refuse_syntax (const Reader *reader, const char *text, gsize offset, const char *cause)
{
  const char *line = text;
  guint number = 1;

  for (const char *at = text; at < text + offset; at++)
    if (*at == '\n')
      {
        number++;
        line = at + 1;
      }
  pz_problems_add (reader->problems, reader->name, number,
                   (guint) g_utf8_strlen (line, text + offset - line) + 1,
                   /* Translators: %s is the cause. */
                   _ ("These results are damaged: %s"), cause);
}

/* A new copy on one line, in which every character is at the same offset. A mail program breaks
 * long lines at spaces, and puts ">" before those that it quotes. */
static char *
join_lines (const char *text)
{
  char *joined = g_strdup (text);

  for (char *at = strchr (joined, '\n'); at != NULL; at = strchr (at, '\n'))
    memset (at, ' ', 1 + strspn (at + 1, "> "));
  return joined;
}

/* In a message, a greeting may stand around the results. */
static JsonNode *
parse (const Reader *reader, const char *text)
{
  g_autofree char *joined = join_lines (text);
  const char *start = strchr (joined, '{');
  char *end = start != NULL ? strrchr (start, '}') : NULL;
  g_auto (PzJsonFault) fault = { 0 };
  g_autoptr (GError) error = NULL;
  JsonNode *root;

  if (end != NULL)
    end[1] = '\0';
  start = start != NULL ? start : joined;
  pz_json_scan (start, strlen (start), &fault);
  if (fault.message != NULL)
    {
      refuse_syntax (reader, text, fault.where - joined, fault.message);
      return NULL;
    }

  root = json_from_string (start, &error);
  if (root == NULL)
    refuse_syntax (reader, text, start - joined, error->message);
  return root;
}

static gboolean
has_member (JsonNode *root, const char *name, GType type)
{
  JsonNode *node = JSON_NODE_HOLDS_OBJECT (root)
                       ? json_object_get_member (json_node_get_object (root), name)
                       : NULL;

  return node != NULL && json_node_get_value_type (node) == type;
}

static const char *
get_text (JsonNode *root, const char *name)
{
  return has_member (root, name, G_TYPE_STRING)
             ? json_object_get_string_member (json_node_get_object (root), name)
             : "";
}

static gboolean
pack_has_id (const PzPack *pack, const char *id)
{
  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (g_strcmp0 (pz_pack_board (pack, i)->id, id) == 0)
      return TRUE;
  return FALSE;
}

static JsonObject *
read_level (Reader *reader, JsonNode *root, JsonNode *level, GError **error)
{
  g_autoptr (JsonObject) attempt = NULL;
  g_auto (PzAttemptBoards) boards = { 0 };
  const PzPuzzle *puzzle;

  if (JSON_NODE_HOLDS_OBJECT (level))
    {
      json_object_set_string_member (json_node_get_object (level), "tester",
                                     get_text (root, "tester"));
      json_object_set_string_member (json_node_get_object (level), "name", get_text (root, "name"));
    }
  attempt = pz_attempt_read (level, error);
  if (attempt == NULL)
    return NULL;

  puzzle = g_hash_table_lookup (reader->puzzles, pz_attempt_get_text (attempt, "content"));
  if (puzzle != NULL && !pz_attempt_verify (attempt, puzzle, &boards, error))
    return NULL;
  reader->has_content = reader->has_content || puzzle != NULL;
  if (!reader->has_content && !reader->has_id)
    reader->has_id = pack_has_id (reader->pack, pz_attempt_get_text (attempt, "id"));
  return g_steal_pointer (&attempt);
}

static GPtrArray *
read_levels (Reader *reader, JsonNode *root)
{
  JsonArray *levels = json_object_get_array_member (json_node_get_object (root), "levels");
  g_autoptr (GPtrArray) attempts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < json_array_get_length (levels); i++)
    {
      JsonNode *level = json_array_get_element (levels, i);
      JsonObject *attempt = read_level (reader, root, level, &error);

      if (attempt == NULL)
        {
          pz_problems_add (reader->problems, reader->name, 0, 0,
                           /* Translators: a level's number in the file, its id, and the cause. */
                           _ ("These results are damaged in entry %u, “%s”: %s"), i + 1,
                           get_text (level, "id"), error->message);
          return NULL;
        }
      g_ptr_array_add (attempts, attempt);
    }
  return g_steal_pointer (&attempts);
}

/* Where every board has been edited since, the pack is still known by its title and ids. */
static gboolean
is_for_pack (const Reader *reader, JsonNode *root)
{
  const char *title = reader->pack->title != NULL ? reader->pack->title : "";

  return reader->has_content || (reader->has_id && g_str_equal (get_text (root, "title"), title));
}

static GPtrArray *
read_root (Reader *reader, JsonNode *root)
{
  g_autoptr (GPtrArray) attempts = NULL;
  const char *refusal;

  if (!g_str_equal (get_text (root, "format"), PZ_RESULTS_FORMAT))
    refusal = _ ("These are not results from a playable page");
  else if (!has_member (root, "version", G_TYPE_INT64)
           || !has_member (root, "levels", JSON_TYPE_ARRAY))
    refusal = _ ("These results are damaged: they lack their “version” or “levels”");
  else if (json_object_get_int_member (json_node_get_object (root), "version") != VERSION)
    refusal = _ ("These results need a newer Puzzlewright");
  else if ((attempts = read_levels (reader, root)) == NULL)
    return NULL;
  else if (attempts->len == 0)
    refusal = _ ("These results are empty: no level was played");
  else if (!is_for_pack (reader, root))
    refusal = _ ("These results are for another pack: this one has none of their boards");
  else
    return g_steal_pointer (&attempts);

  pz_problems_add (reader->problems, reader->name, 0, 0, "%s", refusal);
  return NULL;
}

GPtrArray *
pz_results_file_read (GBytes *bytes, const char *name, const PzPack *pack, GPtrArray *problems)
{
  g_autoptr (GHashTable) puzzles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { name, pack, problems, puzzles };
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;
  const char *assumed = NULL;
  gsize length;

  if (g_bytes_get_size (bytes) > (gsize) MOST_MEBIBYTES * 1024 * 1024)
    {
      pz_problems_add (problems, name, 0, 0,
                       _ ("The file is larger than the limit of %u MiB for results"),
                       MOST_MEBIBYTES);
      return NULL;
    }
  text = pz_encoding_decode (g_bytes_ref (bytes), name, NULL, &assumed, &length, problems);
  if (text == NULL)
    return NULL;
  text[length] = '\0';

  /* Whatever else the file is, its syntax is beside the point. */
  root = strstr (text, PZ_RESULTS_FORMAT) != NULL ? parse (&reader, text)
                                                  : json_node_new (JSON_NODE_NULL);
  if (root == NULL)
    return NULL;

  for (guint i = 0; i < pz_pack_size (pack); i++)
    g_hash_table_insert (puzzles, pz_content_name (pz_pack_board (pack, i)->puzzle),
                         pz_pack_board (pack, i)->puzzle);
  return read_root (&reader, root);
}
