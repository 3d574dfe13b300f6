#include "formats/game/tree.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/json/scan.h"
#include "core/json/writer.h"

#define BLOCK_NODES 256
#define LONGEST_SHARED_TEXT 64

PzTree *
pz_tree_new (const char *text, gsize length, PzSyntax syntax, const char *separator)
{
  PzTree *tree = g_new (PzTree, 1);
  const PzNode root =
      pz_node_list (NULL, g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0, (guint) length);

  *tree = (PzTree){ .text = text,
                    .length = (guint) length,
                    .syntax = syntax,
                    .separator = separator,
                    .strings = g_string_chunk_new (4096),
                    .scratch = g_string_new (NULL),
                    .blocks = g_ptr_array_new_with_free_func (g_free) };
  tree->root = pz_tree_keep (tree, &root);
  return tree;
}

void
pz_tree_free (PzTree *tree)
{
  g_free (tree->fault);
  g_string_chunk_free (tree->strings);
  g_string_free (tree->scratch, TRUE);
  g_ptr_array_unref (tree->blocks);
  g_free (tree);
}

void
pz_tree_fail (PzTree *tree, guint at, const char *format, ...)
{
  va_list arguments;

  if (tree->fault != NULL)
    return;
  va_start (arguments, format);
  tree->fault = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  tree->fault_at = at;
}

static const char *
intern_scratch (PzTree *tree)
{
  return tree->scratch->len > LONGEST_SHARED_TEXT
             ? g_string_chunk_insert (tree->strings, tree->scratch->str)
             : g_string_chunk_insert_const (tree->strings, tree->scratch->str);
}

const char *
pz_tree_intern (PzTree *tree, const char *text, gssize length)
{
  const char **known = length == 1 ? &tree->characters[*text & 0x7f] : NULL;

  if (known != NULL && *known != NULL)
    return *known;
  g_string_append_len (g_string_truncate (tree->scratch, 0), text, length);
  return known != NULL ? (*known = intern_scratch (tree)) : intern_scratch (tree);
}

const char *
pz_tree_unquote (PzTree *tree, const PzNode *node)
{
  const char *at = tree->text + node->start;
  const char *end = tree->text + node->end;

  if (end - at < 2 || node->quoting == PZ_QUOTING_WORD || node->quoting == PZ_QUOTING_LINE)
    return pz_tree_intern (tree, at, end - at);
  g_string_truncate (tree->scratch, 0);
  while (at < end)
    g_string_append_unichar (tree->scratch, pz_quoting_next (node->quoting, &at, end));
  return intern_scratch (tree);
}

PzNode *
pz_tree_keep (PzTree *tree, const PzNode *model)
{
  PzNode *node;

  if (tree->n_nodes % BLOCK_NODES == 0)
    g_ptr_array_add (tree->blocks, g_new (PzNode, BLOCK_NODES));
  node = g_ptr_array_index (tree->blocks, tree->blocks->len - 1);
  node += tree->n_nodes++ % BLOCK_NODES;
  if (tree->n_nodes == PZ_TREE_MAX_NODES)
    pz_tree_fail (tree, model->from, _ ("The file has more values than the limit of %u"),
                  PZ_TREE_MAX_NODES);

  *node = *model;
  if (!node->is_list && node->text == NULL)
    node->text = pz_tree_unquote (tree, node);
  return node;
}

void
pz_node_append (PzNode *parent, PzNode *child)
{
  *(parent->last != NULL ? &parent->last->next : &parent->first) = child;
  parent->last = child;
  parent->n_items += !child->is_attribute;
  child->parent = parent;
  child->next = NULL;
}

PzNode *
pz_tree_add (PzTree *tree, PzNode *parent, const PzNode *model)
{
  PzNode *node = pz_tree_keep (tree, model);

  pz_node_append (parent, node);
  return node;
}

PzNode
pz_node_scalar (const char *name, guint start, guint end, PzQuoting quoting)
{
  return (PzNode){
    .name = name, .start = start, .end = end, .from = start, .to = end, .quoting = quoting & 0xf
  };
}

PzNode
pz_node_list (const char *name, guint start, guint end)
{
  return (PzNode){
    .name = name, .start = start, .end = end, .from = start, .to = end, .is_list = TRUE
  };
}

const PzNode *
pz_node_first_item (const PzNode *node)
{
  const PzNode *item = node->first;

  while (item != NULL && item->is_attribute)
    item = item->next;
  return item;
}

const PzNode *
pz_node_unwrap (const PzNode *node)
{
  const PzNode *only = node->first;

  if (only != NULL && only->is_attribute && node->n_items == 0
      && (g_str_equal (node->last->name, "text")
          || ((only == node->last || only->next == node->last) && strlen (node->last->text) > 3)))
    return node->last;
  if (only == NULL || only != node->last)
    return node;
  return only->is_list || (node->text != NULL && only->open > 0 && strlen (only->text) > 2)
             ? pz_node_unwrap (only)
             : node;
}

gboolean
pz_node_integer (const PzNode *node, int *number)
{
  gint64 value;

  if (node == NULL || node->is_list || !(g_ascii_isdigit (*node->text) || *node->text == '-')
      || !g_ascii_string_to_signed (node->text, 10, G_MININT / 2, G_MAXINT / 2, &value, NULL))
    return FALSE;
  *number = (int) value;
  return TRUE;
}

static void
write_scalar (const PzNode *node, PzJsonWriter *writer, const char *name)
{
  g_auto (PzJsonFault) fault = { 0 };
  const gboolean is_text = node->quoting == PZ_QUOTING_BACKSLASH || node->quoting == PZ_QUOTING_RAW
                           || !(g_ascii_isalnum (*node->text) || *node->text == '-');
  const PzJson value =
      is_text ? (PzJson){ 0 } : pz_json_scan (node->text, strlen (node->text), &fault);
  g_autofree char *json = value.start != NULL ? pz_json_copy (value) : NULL;

  if (json != NULL)
    pz_json_write_raw (writer, name, json);
  else if (!is_text && (g_str_equal (node->text, "None") || g_str_equal (node->text, "nil")))
    pz_json_write_raw (writer, name, "null");
  else
    pz_json_write_string (writer, name, node->text);
}

/* Children that repeat a name, as elements do, are the items of an array. */
static gboolean
is_object (const PzNode *node)
{
  for (const PzNode *child = node->first; child != NULL; child = child->next)
    if (child->name == NULL || (child->next != NULL && child->name == child->next->name))
      return FALSE;
  return node->first != NULL;
}

static void
write_node (const PzNode *node, PzJsonWriter *writer, const char *name)
{
  const gboolean object = is_object (node);

  if (!node->is_list)
    {
      write_scalar (node, writer, name);
      return;
    }
  (object ? pz_json_begin_object : pz_json_begin_array) (writer, name, PZ_JSON_ONE_LINE);
  for (const PzNode *child = node->first; child != NULL; child = child->next)
    write_node (child, writer, object ? child->name : NULL);
  (object ? pz_json_end_object : pz_json_end_array) (writer);
}

void
pz_node_append_json (const PzNode *node, GString *json)
{
  write_node (node, &(PzJsonWriter){ .text = json }, NULL);
}

void
pz_text_position_move (PzTextPosition *position, const char *text, guint at)
{
  if (position->line == 0 || at < position->at)
    *position = (PzTextPosition){ g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0, 1, 1 };
  for (const char *next = text + position->at; position->at < at; next++, position->at++)
    if (*next == '\n' || (*next == '\r' && next[1] != '\n'))
      {
        position->line++;
        position->column = 1;
      }
    else
      position->column += (*next & 0xc0) != 0x80;
}
