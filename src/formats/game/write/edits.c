#include "formats/game/write/edits.h"

#include <string.h>

#include "formats/game/syntax.h"

typedef struct
{
  guint start;
  guint end;
  char *text;
} Edit;

static void
clear_edit (gpointer data)
{
  g_free (((Edit *) data)->text);
}

PzEdits
pz_edits_new (const PzTree *tree)
{
  const PzEdits edits = { tree, g_array_new (FALSE, FALSE, sizeof (Edit)) };

  g_array_set_clear_func (edits.edits, clear_edit);
  return edits;
}

void
pz_edits_clear (PzEdits *edits)
{
  g_clear_pointer (&edits->edits, g_array_unref);
}

void
pz_edits_replace (PzEdits *edits, guint start, guint end, const char *text)
{
  const Edit edit = { start, end, g_strdup (text) };

  g_array_append_val (edits->edits, edit);
}

/* An insertion comes before a replacement at its place. */
static int
compare_edits (gconstpointer a, gconstpointer b)
{
  const Edit *first = a;
  const Edit *second = b;

  return first->start != second->start
             ? (first->start > second->start) * 2 - 1
             : (first->end > first->start) - (second->end > second->start);
}

char *
pz_edits_apply (PzEdits *edits, guint from, guint to)
{
  const char *source = edits->tree->text;
  GString *text = g_string_sized_new (to - from);

  g_array_sort (edits->edits, compare_edits);
  for (guint i = 0; i < edits->edits->len; i++)
    {
      const Edit *edit = &g_array_index (edits->edits, Edit, i);

      if (edit->start < from || edit->end > to)
        continue;
      g_string_append (g_string_append_len (text, source + from, edit->start - from), edit->text);
      from = edit->end;
    }
  return g_string_free (g_string_append_len (text, source + from, to - from), FALSE);
}

void
pz_edits_copy_outside (const PzEdits *edits, const PzNode *node, PzEdits *outer)
{
  for (guint i = 0; i < edits->edits->len; i++)
    {
      const Edit *edit = &g_array_index (edits->edits, Edit, i);

      if (edit->start > node->to || edit->end < node->from)
        pz_edits_replace (outer, edit->start, edit->end, edit->text);
    }
}

/* A spreadsheet would take these for a formula, and a separator for the end of the field. */
static void
append_field (const PzTree *tree, const PzNode *model, const char *value, GString *text)
{
  const gboolean is_sheet = strpbrk (tree->separator, ",;\t") != NULL;
  const gboolean quoted = model->open > 0 || (is_sheet && strpbrk (value, ",;\t\"") != NULL);

  g_string_append (text, quoted ? "\"" : "");
  if (is_sheet && *value != '\0' && strchr ("=+-@", *value) != NULL
      && strpbrk (value, "(!|") != NULL)
    g_string_append_c (text, '\'');
  pz_quoting_append (text, value, quoted ? PZ_QUOTING_CSV : PZ_QUOTING_LINE, '"', FALSE);
  g_string_append (text, quoted ? "\"" : "");
}

void
pz_edits_set_like (PzEdits *edits, const PzNode *scalar, const PzNode *model, const char *value)
{
  const PzTree *tree = edits->tree;
  g_autoptr (GString) text = g_string_new (NULL);

  if (tree->syntax == PZ_SYNTAX_RECORDS && !scalar->is_piece)
    append_field (tree, model, value, text);
  else
    {
      g_string_append_len (text, tree->text + model->start - model->open, model->open);
      pz_quoting_append (text, value, model->quoting,
                         model->close > 0 ? tree->text[model->end] : ']', tree->interpolates);
      g_string_append_len (text, tree->text + model->end, model->close);
    }
  pz_edits_replace (edits, scalar->start - scalar->open, scalar->end + scalar->close, text->str);
}

static gboolean
is_json_word (const char *value)
{
  static const char *const words[] = { "true", "false", "null", NULL };
  const char *digits = value + (*value == '-');

  return g_strv_contains (words, value)
         || (g_ascii_isdigit (*digits) && digits[strspn (digits, "0123456789.")] == '\0');
}

void
pz_edits_set (PzEdits *edits, const PzNode *scalar, const char *value)
{
  g_autoptr (GString) quoted = NULL;

  if (g_strcmp0 (scalar->text, value) == 0 && !scalar->is_list)
    return;
  if (scalar->quoting != PZ_QUOTING_WORD || scalar->is_piece || is_json_word (value))
    {
      pz_edits_set_like (edits, scalar, scalar, value);
      return;
    }
  quoted = g_string_new ("\"");
  pz_quoting_append (quoted, value, PZ_QUOTING_BACKSLASH, '"', edits->tree->interpolates);
  pz_edits_replace (edits, scalar->start, scalar->end, g_string_append_c (quoted, '"')->str);
}

static guint
skip_back (const char *text, guint at, const char *characters)
{
  while (at > 0 && strchr (characters, text[at - 1]) != NULL)
    at--;
  return at;
}

static gboolean
starts_line (const PzTree *tree, guint at)
{
  at = skip_back (tree->text, at, " \t");
  return at <= 3 * (guint) g_str_has_prefix (tree->text, "\xef\xbb\xbf")
         || strchr ("\r\n", tree->text[at - 1]) != NULL;
}

char *
pz_gap_after (const PzTree *tree, const PzNode *item)
{
  const char *line_end = strpbrk (tree->text, "\r\n");
  const guint indent =
      pz_syntax_is_lines (tree->syntax) ? item->from : skip_back (tree->text, item->from, " \t");
  const gboolean in_brackets = item->parent != NULL && item->parent->open > 0;
  const char *mark = tree->text[item->to] == ';' && (item->name != NULL || item->is_list) ? ";"
                     : in_brackets                                                        ? ","
                                                                                          : "";

  line_end = line_end == NULL || *line_end == '\n' ? "\n" : line_end[1] == '\n' ? "\r\n" : "\r";
  if (!starts_line (tree, item->from))
    return g_strconcat (mark, tree->length > 200 && strchr (tree->text, ' ') == NULL ? "" : " ",
                        NULL);
  return g_strdup_printf ("%s%s%.*s", mark, line_end, (int) (item->from - indent),
                          tree->text + indent);
}

static char *
find_gap (const PzTree *tree, const GArray *items, const char *fallback)
{
  const PzNode *last = pz_piece (items, items->len - 1);
  const guint start = items->len > 1 ? last[-1].to : 0;

  if (items->len > 1
      && (last->is_piece || strspn (tree->text + start, ",;+ \t\r\n") >= last->from - start))
    return g_strndup (tree->text + start, last->from - start);
  return fallback != NULL ? g_strdup (fallback) : pz_gap_after (tree, last);
}

/* Returns whether @item had lines of its own, and no comma after it. */
static gboolean
remove_item (PzEdits *edits, const PzNode *item, gboolean is_only)
{
  const char *text = edits->tree->text;
  const guint spaces = skip_back (text, item->from, " \t\r\n");
  const guint end = item->to + (text[item->to] == ',');
  const guint rest = end + (guint) strspn (text + end, " \t");

  if (starts_line (edits->tree, item->from)
      && (strchr ("\r\n#%", text[rest]) != NULL || strncmp (text + rest, "//", 2) == 0))
    {
      pz_edits_replace (edits, spaces, end + (guint) strcspn (text + end, "\r\n"), "");
      return end == item->to;
    }
  if (spaces > 0 && strchr (",+", text[spaces - 1]) != NULL && !is_only)
    pz_edits_replace (edits, spaces - 1, item->to, "");
  else
    pz_edits_replace (edits, spaces, end, "");
  return FALSE;
}

static void
remove_comma_after (PzEdits *edits, const PzNode *item)
{
  if (item != NULL && edits->tree->text[item->to] == ',')
    pz_edits_replace (edits, item->to, item->to + 1, "");
}

static void
remove_rest (PzEdits *edits, const GArray *items, guint kept)
{
  const PzNode *last = pz_piece (items, items->len - 1);
  const char *text = edits->tree->text;
  const gboolean ends_list =
      edits->tree->syntax <= PZ_SYNTAX_SOURCE
      && strchr ("]})", text[last->to + strspn (text + last->to, ", ")]) != NULL;
  gboolean leaves_comma = FALSE;

  if (kept > 0 && (last->is_piece || ends_list || edits->tree->syntax == PZ_SYNTAX_GRIDS))
    {
      pz_edits_replace (edits, pz_piece (items, kept - 1)->to, last->to, "");
      return;
    }
  for (guint i = kept; i < items->len; i++)
    leaves_comma = remove_item (edits, pz_piece (items, i), kept == 0);
  if (leaves_comma && kept > 0)
    remove_comma_after (edits, pz_piece (items, kept - 1));
}

static void
append_to (PzEdits *edits, const PzNode *holder, const GPtrArray *texts, const char *gap)
{
  const PzTree *tree = edits->tree;
  const PzNode *last = holder->n_items > 0 ? holder->last : NULL;
  g_autofree char *own_gap = last != NULL ? pz_gap_after (tree, last) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  const gboolean closes_itself =
      tree->syntax == PZ_SYNTAX_XML && holder->is_list && holder->start == holder->to;

  gap = own_gap != NULL ? own_gap : gap != NULL ? gap : tree->syntax == PZ_SYNTAX_XML ? "" : ", ";
  for (guint i = 0; i < texts->len; i++)
    g_string_append (g_string_append (text, i > 0 || last != NULL ? gap : ""),
                     g_ptr_array_index (texts, i));
  if (closes_itself)
    {
      g_string_append_printf (g_string_prepend_c (text, '>'), "</%s>", holder->name);
      pz_edits_replace (edits, holder->to - 2, holder->to, text->str);
    }
  else
    pz_edits_replace (edits, last != NULL ? last->to : holder->start,
                      last != NULL ? last->to : holder->start, text->str);
}

void
pz_edits_splice (PzEdits *edits, const PzNode *holder, const GArray *items, const GPtrArray *texts,
                 const char *gap)
{
  g_autofree char *own_gap =
      items->len > 0 && texts->len > items->len ? find_gap (edits->tree, items, gap) : NULL;

  if (items->len == 0 && texts->len > 0 && holder != NULL)
    append_to (edits, holder, texts, gap);
  for (guint i = 0; i < texts->len && items->len > 0; i++)
    {
      const PzNode *item = pz_piece (items, MIN (i, items->len - 1));

      if (i >= items->len)
        pz_edits_replace (edits, item->to, item->to, own_gap);
      pz_edits_replace (edits, i < items->len ? item->from : item->to, item->to,
                        g_ptr_array_index (texts, i));
    }
  if (texts->len < items->len)
    remove_rest (edits, items, texts->len);
}

static gboolean
names_fields (const PzTree *tree, const PzNode *holder)
{
  return holder != NULL && holder->is_list
         && (tree->syntax == PZ_SYNTAX_XML
             || (holder->open > 0
                 && (holder->last != NULL ? holder->last->name != NULL
                                          : tree->text[holder->end] == '}')));
}

static void
add_attribute (PzEdits *edits, const PzNode *holder, const char *name)
{
  g_autofree char *attribute = g_strdup_printf (" %s=\"\"", name);
  guint at = holder->from + 1 + (guint) strlen (holder->name);

  for (const PzNode *child = holder->first; child != NULL && child->open > 0; child = child->next)
    at = child->to;
  pz_edits_replace (edits, at, at, attribute);
}

gboolean
pz_edits_add_field (PzEdits *edits, const PzNode *holder, const char *name, const char *json)
{
  const PzTree *tree = edits->tree;
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  g_autoptr (GString) field = g_string_new (NULL);
  const PzNode *model = holder != NULL ? holder->last : NULL;
  const char *label;

  if (!names_fields (tree, holder)
      || (tree->syntax == PZ_SYNTAX_XML && (holder->name == NULL || strchr ("[{", *json) != NULL)))
    return FALSE;
  if (tree->syntax == PZ_SYNTAX_XML)
    {
      add_attribute (edits, holder, name);
      return TRUE;
    }

  /* The name is quoted, and followed by a colon or an equals sign, as the last one is. */
  label = model != NULL ? strstr (tree->text + model->from, model->name) : NULL;
  if (label == NULL || label >= tree->text + model->start)
    g_string_printf (field, "\"%s\": %s", name, json);
  else
    g_string_printf (
        field, "%.*s%s%.*s%s", (int) (label - tree->text - model->from), tree->text + model->from,
        name,
        (int) MIN (strspn (label + strlen (model->name), "\"':= "),
                   model->start - model->open - (label - tree->text) - strlen (model->name)),
        label + strlen (model->name), json);
  g_ptr_array_add (texts, field->str);
  append_to (edits, holder, texts, NULL);
  return TRUE;
}

/* A field takes the gap after it along, unless no field that stays comes after it. */
gboolean
pz_edits_remove_fields (PzEdits *edits, const GPtrArray *fields)
{
  gboolean all = TRUE;

  for (guint i = 0; i < fields->len; i++)
    {
      const PzNode *field = g_ptr_array_index (fields, i);
      const PzNode *after = field->next;
      guint start = skip_back (edits->tree->text, field->from, " \t\r\n");

      if (field->name == NULL || !names_fields (edits->tree, field->parent))
        {
          all = FALSE;
          continue;
        }
      while (after != NULL && g_ptr_array_find ((GPtrArray *) fields, after, NULL))
        after = after->next;
      if (after != NULL && edits->tree->syntax != PZ_SYNTAX_XML)
        {
          pz_edits_replace (edits, field->from, field->next->from, "");
          continue;
        }
      for (const PzNode *before = field->parent->first; before != field; before = before->next)
        start = before->next == field && edits->tree->syntax != PZ_SYNTAX_XML ? before->to : start;
      pz_edits_replace (edits, start, field->to, "");
    }
  return all;
}
