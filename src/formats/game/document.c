#include "formats/game/document.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/encoding.h"
#include "formats/file-limit.h"
#include "formats/game/syntax.h"
#include "formats/text/import.h"

char *
pz_game_decode (GBytes *bytes, const char *encoding, const char **charset)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  g_autofree char *text = NULL;

  *charset = pz_encoding_find (bytes, encoding);
  if (length == 0 || length > PZ_MAX_FILE_SIZE)
    return length == 0 ? g_strdup ("") : NULL;
  text = g_str_equal (*charset, "UTF-8")
             ? memcpy (g_malloc0 (length + 1), data, length)
             : g_convert (data, (gssize) length, "UTF-8", *charset, NULL, &length, NULL);
  return text != NULL && length <= PZ_MAX_FILE_SIZE && g_utf8_validate_len (text, length, NULL)
             ? g_steal_pointer (&text)
             : NULL;
}

/* A level without an id goes by the name of its variable or key. */
static void
name_board (const PzGameDocument *document, const PzNode *level, PzBoard *board, GHashTable *names)
{
  if (board->id != NULL || level->name == NULL || document->tree->syntax > PZ_SYNTAX_SOURCE
      || document->levels.nodes->len < 2 || !g_hash_table_add (names, (gpointer) level->name))
    return;
  board->id = g_strdup (level->name);
  board->id_is_assigned = TRUE;
}

/* Returns FALSE past a limit. */
static gboolean
read_levels (PzGameDocument *document, const char *name)
{
  const GPtrArray *levels = document->levels.nodes;
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  const guint64 most_cells = pz_import_most_cells (document->tree->length);
  PzTextPosition position = { 0 };
  guint64 cells = 0;

  for (guint i = 0; i < levels->len && cells <= most_cells; i++)
    {
      const PzNode *level = g_ptr_array_index (levels, i);
      g_auto (PzJsonFault) fault = { 0 };
      g_autoptr (PzBoard) board = pz_levels_read (&document->levels, level, &fault);

      if (board == NULL)
        {
          pz_text_position_move (&position, document->text, (guint) (fault.where - document->text));
          pz_problems_add (document->problems, name, position.line, position.column,
                           _ ("Board %u: %s"), i + 1, fault.message);
          continue;
        }
      name_board (document, level, board, names);
      pz_pack_add (document->pack, board);
      g_ptr_array_add (document->nodes, (gpointer) level);
      cells += pz_grid_area (board->puzzle->grid);
    }
  return cells <= most_cells;
}

static void
read_document (PzGameDocument *document, const char *name)
{
  const PzTree *tree = document->tree;
  GPtrArray *problems = document->problems;
  PzTextPosition position = { 0 };

  pz_text_position_move (&position, document->text, tree->fault_at);
  if (tree->fault != NULL)
    pz_problems_add (problems, name, tree->fault_at > 0 ? position.line : 0, position.column, "%s",
                     tree->fault);
  else if (document->levels.nodes->len == 0)
    pz_problems_add (problems, name, 0, 0, _ ("The mapping finds no level in this file"));
  else if (document->levels.nodes->len > PZ_MAX_BOARDS)
    pz_problems_add (problems, name, 0, 0, _ ("The pack has more boards than the limit of %u"),
                     PZ_MAX_BOARDS);
  else if (!read_levels (document, name))
    {
      g_ptr_array_set_size (document->pack->boards, 0);
      g_ptr_array_set_size (document->nodes, 0);
      pz_problems_add (problems, name, 0, 0,
                       _ ("The boards have more cells than the limit for a file of this size. "
                          "Split it into smaller files."));
    }
  pz_pack_assign_ids (document->pack);
}

PzGameDocument *
pz_game_document_parse (char *text, const char *name, const PzMapping *mapping)
{
  PzGameDocument *document = g_new (PzGameDocument, 1);
  PzTree *tree = pz_syntax_parse (text, strlen (text), mapping->syntax, mapping->separator);

  *document = (PzGameDocument){ text,
                                "UTF-8",
                                tree,
                                pz_levels_open (tree, mapping),
                                pz_pack_new (),
                                g_ptr_array_new (),
                                pz_problems_new () };
  document->pack->bare = TRUE;
  read_document (document, name);
  return document;
}

PzGameDocument *
pz_game_document_open (GBytes *bytes, const char *name, const PzMapping *mapping)
{
  const char *charset;
  char *text = pz_game_decode (bytes, mapping->encoding, &charset);
  PzGameDocument *document = pz_game_document_parse (text ? text : g_strdup (""), name, mapping);

  document->charset = charset;
  if (text == NULL)
    {
      g_ptr_array_set_size (document->problems, 0);
      pz_problems_add (document->problems, name, 0, 0,
                       _ ("This is not text in %s, or it is larger than the limit of %u MiB"),
                       charset, PZ_MAX_FILE_MEBIBYTES);
    }
  return document;
}

void
pz_game_document_free (PzGameDocument *document)
{
  pz_levels_clear (&document->levels);
  pz_tree_free (document->tree);
  g_free (document->text);
  pz_pack_unref (document->pack);
  g_ptr_array_unref (document->nodes);
  g_ptr_array_unref (document->problems);
  g_free (document);
}
