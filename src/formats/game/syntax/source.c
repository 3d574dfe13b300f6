/* The literals of a program. Whatever stands between two commas, or on one line, is an item: it may
 * have a name, and is its brackets, else its strings, else its plain text. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/game/syntax/lexer.h"
#include "formats/game/syntax/parsers.h"

typedef struct
{
  gboolean started;
  guint from;
  guint to;
  guint line_from; /* of its present line */
  const char *name;
  gboolean may_have_type; /* a colon on this line gave the name */

  /* What has come since the name. */
  PzLexemeType last_type;
  PzNode last_scalar;
  guint index_end; /* of the last brackets that followed the first word, or came first */
  guint value_from;
  gboolean has_value;
  PzNode lists;
  PzNode strings;
} Item;

static PzNode *parse_list (PzLexer *lexer, guint depth);

static void
add_lists (PzNode *parent, const Item *item)
{
  gboolean all_empty = TRUE;
  gboolean first = TRUE;

  for (const PzNode *list = item->lists.first; list != NULL; list = list->next)
    all_empty &= list->first == NULL;

  for (PzNode *list = item->lists.first, *next; list != NULL; list = next)
    {
      next = list->next;
      if (all_empty ? next != NULL : list->first == NULL)
        continue;
      if (first)
        {
          list->name = item->name;
          list->from = item->from;
          list->to = next == NULL ? item->to : list->to;
        }
      first = FALSE;
      pz_node_append (parent, list);
    }
}

static PzNode *
join_strings (PzTree *tree, const Item *item)
{
  const PzNode model = pz_node_list (NULL, item->strings.first->from, item->strings.last->to);
  PzNode *list = pz_tree_keep (tree, &model);

  for (PzNode *string = item->strings.first, *next; string != NULL; string = next)
    {
      next = string->next;
      pz_node_append (list, string);
    }
  return list;
}

static void
finish_item (PzTree *tree, PzNode *parent, Item *item)
{
  const PzNode plain = pz_node_scalar (NULL, item->value_from, item->to, PZ_QUOTING_WORD);
  PzNode *node = item->strings.first;

  if (item->lists.first != NULL)
    add_lists (parent, item);
  else if (item->has_value)
    {
      if (item->strings.n_items != 1)
        node = node != NULL ? join_strings (tree, item) : pz_tree_keep (tree, &plain);
      node->name = item->name;
      node->from = item->from;
      node->to = item->to;
      pz_node_append (parent, node);
    }
  *item = (Item){ 0 };
}

/* In `name: Type = value`, `Type name = value` and `name[3] = value` alike. */
static void
take_name (PzLexer *lexer, Item *item)
{
  const gboolean keeps_name = item->may_have_type && lexer->type == PZ_LEXEME_ASSIGN;

  if (item->index_end == item->to && item->has_value && lexer->type == PZ_LEXEME_ASSIGN)
    item->last_scalar = pz_node_scalar (NULL, item->value_from, item->to, PZ_QUOTING_WORD);
  if (!keeps_name && item->name != NULL)
    item->from = item->line_from;
  if (!keeps_name && item->last_scalar.to > 0)
    item->name = pz_tree_unquote (lexer->tree, &item->last_scalar);
  *item = (Item){ .started = TRUE,
                  .from = item->from,
                  .line_from = item->line_from,
                  .name = item->name,
                  .may_have_type = lexer->type != PZ_LEXEME_ASSIGN };
}

static gboolean
holds_lists (const PzNode *list)
{
  for (const PzNode *child = list->first; child != NULL; child = child->next)
    if (child->is_list)
      return TRUE;
  return FALSE;
}

/* The brackets of int[7][7], levels[0] and "…".split(" ") hold no data. */
static void
take_list (PzLexer *lexer, Item *item, guint depth)
{
  PzTree *tree = lexer->tree;
  const PzNode *word = &item->last_scalar;
  const gboolean has_word = word->to > 0 && word->open == 0;
  const gboolean is_subscript =
      tree->text[lexer->span.from] == '[' && lexer->touches
      && (item->last_type == PZ_LEXEME_WORD || item->last_type == PZ_LEXEME_CLOSE);
  const gboolean is_method = item->last_type == PZ_LEXEME_WORD && tree->text[word->from] == '.'
                             && word->from > item->value_from;
  const gboolean may_be_index =
      tree->text[lexer->span.from] == '['
      && item->value_from == (is_subscript ? word->from : lexer->span.from)
      && (!is_subscript || word->to == lexer->span.from);
  PzNode *list = parse_list (lexer, depth + 1);

  item->index_end = may_be_index && list->n_items == 1 ? list->to : 0;
  list->text = has_word ? pz_tree_unquote (tree, word) : NULL;
  if (holds_lists (list) || list->n_items > 2 || !(is_subscript || is_method))
    pz_node_append (&item->lists, list);
}

/* Strings that stand under each other are one value, and a dash opens an entry of YAML. */
static gboolean
starts_statement (const PzLexer *lexer, const Item *item, guint depth)
{
  const char *text = lexer->tree->text;
  const char *start = text + lexer->span.from;
  const char first = *start;

  if (!item->has_value || item->last_type == PZ_LEXEME_OTHER || first == '.'
      || (lexer->type == PZ_LEXEME_STRING && item->last_type == PZ_LEXEME_STRING && depth > 0))
    return FALSE;
  if (first == '-')
    return start[1] != ' ' || g_ascii_isalpha (start[2]);
  if (first == '{')
    return item->lists.last != NULL && text[item->lists.last->end] == '}';
  return lexer->type == PZ_LEXEME_WORD || lexer->type == PZ_LEXEME_STRING
         || lexer->type == PZ_LEXEME_OPEN || first == '@';
}

/* Kotlin's pairs are written `name to value`. */
static gboolean
ends_name (const PzLexer *lexer, const Item *item)
{
  return lexer->type == PZ_LEXEME_COLON || lexer->type == PZ_LEXEME_ASSIGN
         || ((item->last_type == PZ_LEXEME_STRING || item->last_type == PZ_LEXEME_CLOSE)
             && lexer->type == PZ_LEXEME_WORD
             && strncmp (lexer->tree->text + lexer->span.from, "to ", 3) == 0);
}

static void
take_token (PzLexer *lexer, Item *item, guint depth)
{
  if (!item->started || lexer->starts_line)
    item->line_from = lexer->span.from;
  item->from = item->started ? item->from : lexer->span.from;
  item->started = TRUE;
  item->may_have_type &= !lexer->starts_line;
  if (ends_name (lexer, item))
    {
      take_name (lexer, item);
      return;
    }

  item->value_from = item->has_value ? item->value_from : lexer->span.from;
  item->has_value = TRUE;
  if (lexer->type == PZ_LEXEME_OPEN)
    take_list (lexer, item, depth);
  else if (lexer->type == PZ_LEXEME_STRING)
    pz_tree_add (lexer->tree, &item->strings, &lexer->span);
  if (lexer->type == PZ_LEXEME_STRING || lexer->type == PZ_LEXEME_WORD)
    item->last_scalar = lexer->span;
  item->last_type = lexer->type;
  item->to = lexer->span.to;
}

/* As in Python's {(3, 4): 2}, or Kotlin's Pos(3, 4) to 2. */
static gboolean
take_tuple_as_key (Item *item)
{
  const PzNode *tuple = item->lists.first;

  if (item->name != NULL || tuple->to != item->to || tuple->n_items != 2
      || !pz_node_integer (tuple->first, &(int){ 0 }) || holds_lists (tuple))
    return FALSE;
  item->last_scalar = pz_node_scalar (NULL, tuple->from, tuple->to, PZ_QUOTING_WORD);
  return TRUE;
}

/* Markup inside a program may hold prose, with a parenthesis that closes nothing. */
static gboolean
ends_items (PzLexer *lexer, gboolean has_statements)
{
  if (has_statements && lexer->tree->syntax == PZ_SYNTAX_SOURCE && lexer->type == PZ_LEXEME_CLOSE
      && lexer->tree->text[lexer->span.from] == ')')
    lexer->type = PZ_LEXEME_COMMA;
  return lexer->type == PZ_LEXEME_END || lexer->type == PZ_LEXEME_CLOSE;
}

/* Stops at a closing bracket, or at the end. */
static void
parse_items (PzLexer *lexer, PzNode *parent, gboolean has_statements, guint depth)
{
  Item item = { 0 };

  for (pz_lexer_advance (lexer); !ends_items (lexer, has_statements); pz_lexer_advance (lexer))
    {
      if (lexer->type == PZ_LEXEME_COMMA
          || (lexer->type != PZ_LEXEME_ASSIGN && ends_name (lexer, &item)
              && item.lists.first != NULL && !take_tuple_as_key (&item))
          || (has_statements && lexer->starts_line && starts_statement (lexer, &item, depth)))
        finish_item (lexer->tree, parent, &item);
      if (lexer->type != PZ_LEXEME_COMMA)
        take_token (lexer, &item, depth);
    }
  finish_item (lexer->tree, parent, &item);
}

static PzNode *
parse_list (PzLexer *lexer, guint depth)
{
  static const char brackets[] = "[]{}()";
  PzTree *tree = lexer->tree;
  const char *bracket = strchr (brackets, tree->text[lexer->span.from]);
  const PzNode model = pz_node_list (NULL, lexer->span.to, lexer->span.to);
  PzNode *list = pz_tree_keep (tree, &model);

  list->from = lexer->span.from;
  list->open = list->close = 1;
  if (depth > PZ_TREE_MAX_DEPTH)
    pz_tree_fail (tree, list->from, _ ("The values are nested deeper than the limit of %u"),
                  PZ_TREE_MAX_DEPTH);
  parse_items (lexer, list, *bracket == '{', depth);
  if (tree->text[lexer->span.from] != bracket[1])
    pz_tree_fail (tree, list->from, _ ("This “%c” is never closed"), *bracket);
  list->end = lexer->span.from;
  list->to = lexer->span.to;
  return list;
}

void
pz_parse_source (PzTree *tree)
{
  PzLexer lexer = pz_lexer_start (tree);

  parse_items (&lexer, tree->root, TRUE, 0);
  if (lexer.type == PZ_LEXEME_CLOSE)
    pz_tree_fail (tree, lexer.span.from, _ ("This “%c” closes nothing"),
                  tree->text[lexer.span.from]);
}

void
pz_parse_json (PzTree *tree)
{
  PzNode *value;

  pz_parse_source (tree);
  value = tree->root->first;
  if (value == NULL || !value->is_list || value->next != NULL)
    pz_tree_fail (tree, value != NULL && value->next != NULL ? value->next->from : 0,
                  _ ("The file must hold one JSON array or object"));
  else
    {
      tree->root = value;
      value->parent = NULL;
    }
}
