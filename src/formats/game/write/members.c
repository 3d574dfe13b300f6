#include "formats/game/write/members.h"

#include <string.h>

#include "formats/game/path.h"
#include "formats/game/syntax.h"
#include "formats/json/board.h"

PzBoardMembers
pz_board_members_new (const PzBoard *board)
{
  GString *text = g_string_new (board != NULL ? NULL : "{}");
  char *json;

  if (board != NULL)
    pz_json_write_board (&(PzJsonWriter){ .text = text }, board);
  json = g_string_free (text, FALSE);
  return (PzBoardMembers){ json, pz_syntax_parse (json, strlen (json), PZ_SYNTAX_JSON, NULL) };
}

void
pz_board_members_clear (PzBoardMembers *members)
{
  g_clear_pointer (&members->tree, pz_tree_free);
  g_clear_pointer (&members->json, g_free);
}

const PzNode *
pz_board_members_get (const PzBoardMembers *members, const char *path)
{
  return pz_path_get (members->tree, members->tree->root, path);
}

gboolean
pz_nodes_equal (const PzNode *a, const PzNode *b)
{
  if (a == NULL || b == NULL || a->is_list != b->is_list)
    return a == b;
  if (!a->is_list)
    return g_str_equal (a->text, b->text);
  for (a = a->first, b = b->first; a != NULL && b != NULL; a = a->next, b = b->next)
    if (g_strcmp0 (a->name, b->name) != 0 || !pz_nodes_equal (a, b))
      return FALSE;
  return a == b;
}

static char *
spell_item (const PzTree *tree, const PzNode *model, const PzNode *value)
{
  g_auto (PzEdits) edits = pz_edits_new (tree);

  pz_field_assign (&edits, model, value);
  return pz_edits_apply (&edits, model->from, model->to);
}

static void
assign_items (PzEdits *edits, const PzNode *field, const PzNode *value)
{
  g_autoptr (GArray) items = pz_pieces_new ();
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (const PzNode *item = pz_node_first_item (field); item != NULL; item = item->next)
    g_array_append_vals (items, item, 1);
  for (const PzNode *item = value->first; item != NULL; item = item->next)
    g_ptr_array_add (
        texts, spell_item (edits->tree, pz_piece (items, MIN (texts->len, items->len - 1)), item));
  pz_edits_splice (edits, field, items, texts, NULL);
}

/* The names are those that both have, or else the values go by their order. */
static void
assign_members (PzEdits *edits, const PzNode *field, const PzNode *value)
{
  const PzNode *in_order = value->first;

  for (const PzNode *own = field->first; own != NULL && in_order != NULL; own = own->next)
    {
      const PzNode *given = value->first;

      while (given != NULL && g_strcmp0 (given->name, own->name) != 0)
        given = given->next;
      pz_field_assign (edits, own, given != NULL ? given : in_order);
      in_order = in_order->next;
    }
}

static void
append_words (const PzNode *value, GString *words)
{
  if (!value->is_list)
    g_string_append (g_string_append (words, words->len > 0 ? " " : ""), value->text);
  for (const PzNode *item = value->first; item != NULL; item = item->next)
    append_words (item, words);
}

void
pz_field_assign (PzEdits *edits, const PzNode *field, const PzNode *value)
{
  const gboolean has_names = field->last != NULL && field->last->name != field->first->name;
  g_autoptr (GString) text = g_string_new (NULL);

  if (field->is_list && value->is_list && has_names)
    assign_members (edits, field, value);
  else if (field->n_items > 0 && value->is_list)
    assign_items (edits, field, value);
  else if (!field->is_list && (field->quoting != PZ_QUOTING_WORD || !value->is_list))
    {
      append_words (value, text);
      pz_edits_set (edits, field, text->str);
    }
  else if (edits->tree->syntax <= PZ_SYNTAX_SOURCE)
    {
      pz_node_append_json (value, text);
      if (field->is_list && value->is_list && value->first != NULL && value->first->name == NULL)
        pz_edits_replace (edits, field->start, field->end,
                          g_string_truncate (text, text->len - 1)->str + 1);
      else if (!field->is_list || !value->is_list || value->first != NULL)
        pz_edits_replace (edits, field->start - field->open, field->end + field->close, text->str);
    }
}

/* A tile keeps the quotes of one that is a number, or a sign, as it is. */
static char *
spell_tile (const PzLevels *levels, const GArray *values, guint index, gboolean is_member,
            const char *code)
{
  const PzNode *value = pz_piece (values, MIN (index, values->len - 1));
  const PzNode *item = is_member ? value->parent : value;
  g_auto (PzEdits) edits = pz_edits_new (levels->tree);
  const PzNode *model = NULL;

  for (guint i = 0; i < values->len && model == NULL; i++)
    if (g_ascii_isdigit (levels->tree->text[pz_piece (values, i)->start])
        == g_ascii_isdigit (*code))
      model = pz_piece (values, i);
  if (model != NULL)
    pz_edits_set_like (&edits, value, model, code);
  else
    pz_edits_set (&edits, value, code);
  return pz_edits_apply (&edits, item->from, item->to);
}

void
pz_field_assign_tiles (PzEdits *edits, const PzLevels *levels, const PzNode *level,
                       const char *path, const PzNode *tiles)
{
  g_autoptr (GArray) values = pz_level_list_values (levels->tree, level, path);
  g_autoptr (GArray) items = g_array_copy (values);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  const gboolean is_member = strstr (path, "*/") != NULL;
  const PzNode *field = pz_path_get (levels->tree, level, path);

  if (values->len == 0 && field != NULL)
    pz_field_assign (edits, field, tiles);
  for (guint i = 0; i < values->len && is_member; i++)
    *pz_piece (items, i) = *pz_piece (values, i)->parent;
  for (const PzNode *tile = tiles->first; tile != NULL && values->len > 0; tile = tile->next)
    {
      PzMeaning meaning = { 0 };
      g_autofree char *code = levels->mapping->kind->parse_token (tile->text, &meaning.cell)
                                  ? pz_legend_write (levels->legend, meaning)
                                  : NULL;
      const gboolean is_plain =
          code == NULL || g_ascii_isdigit (*tile->text) || strstr (code, PZ_CODE_JOINER) != NULL;

      g_ptr_array_add (
          texts, spell_tile (levels, values, texts->len, is_member, is_plain ? tile->text : code));
    }
  if (values->len > 0)
    pz_edits_splice (edits, NULL, items, texts, pz_piece (items, 0)->is_piece ? " " : NULL);
}
