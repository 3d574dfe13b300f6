/* GMarkup says whether the text is well formed, but tells no byte offsets. So a second, trusting
 * pass finds the spans. An element of nothing but text is a scalar; beside attributes, that text is
 * one more of them, called "text". */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/game/split.h"
#include "formats/game/syntax/parsers.h"

#define SPACES " \t\r\n"
#define CDATA "<![CDATA["

typedef struct
{
  PzTree *tree;
  guint at;
} Parser;

static gboolean
is_at (const Parser *parser, const char *prefix)
{
  return strncmp (parser->tree->text + parser->at, prefix, strlen (prefix)) == 0;
}

static void
skip_to (Parser *parser, const char *characters)
{
  parser->at += (guint) strcspn (parser->tree->text + parser->at, characters);
}

static void
skip_past (Parser *parser, const char *closing)
{
  while (parser->at < parser->tree->length && !is_at (parser, closing))
    parser->at++;
  parser->at = MIN (parser->at + (guint) strlen (closing), parser->tree->length);
}

static const char *
take_name (Parser *parser)
{
  const guint start = parser->at;

  skip_to (parser, SPACES "=/>");
  return pz_tree_intern (parser->tree, parser->tree->text + start, parser->at - start);
}

static void
parse_attributes (Parser *parser, PzNode *element)
{
  const char *text = parser->tree->text;

  for (;;)
    {
      PzNode attribute = { .quoting = PZ_QUOTING_XML, .open = 1, .close = 1, .is_attribute = TRUE };

      parser->at += (guint) strspn (text + parser->at, SPACES);
      if (strchr ("/>", text[parser->at]) != NULL || parser->tree->fault != NULL)
        return;
      attribute.from = parser->at;
      attribute.name = take_name (parser);
      skip_to (parser, "\"'");
      if (text[parser->at] == '\0')
        return;
      attribute.start = ++parser->at;
      skip_past (parser, text[parser->at - 1] == '"' ? "\"" : "'");
      attribute.end = MAX (parser->at - 1, attribute.start);
      attribute.to = parser->at;
      pz_tree_add (parser->tree, element, &attribute);
    }
}

static void
take_text (PzTree *tree, PzNode *element)
{
  PzNode value = pz_node_scalar ("text", element->start, element->end, PZ_QUOTING_XML);
  PzNode trimmed = value;
  const gboolean has_text = pz_piece_trim (tree, &trimmed);

  if (has_text && strncmp (tree->text + trimmed.start, CDATA, strlen (CDATA)) == 0
      && trimmed.end - trimmed.start >= strlen (CDATA "]]>") && tree->text[trimmed.end - 1] == '>')
    trimmed = value = pz_node_scalar ("text", trimmed.start + (guint) strlen (CDATA),
                                      trimmed.end - (guint) strlen ("]]>"), PZ_QUOTING_RAW);
  value.text = pz_tree_unquote (tree, &trimmed);
  value.is_attribute = TRUE;
  if (element->first != NULL && has_text)
    pz_tree_add (tree, element, &value);
  else if (element->first == NULL && (has_text || element->start == element->end))
    {
      element->is_list = FALSE;
      element->text = value.text;
      element->start = value.start;
      element->end = value.end;
      element->quoting = value.quoting;
    }
}

static void parse_element (Parser *parser, PzNode *parent, guint depth);

/* Stops at a closing tag, or at the end. */
static void
parse_content (Parser *parser, PzNode *parent, guint depth)
{
  for (skip_to (parser, "<");
       is_at (parser, "<") && !is_at (parser, "</") && parser->tree->fault == NULL;
       skip_to (parser, "<"))
    if (is_at (parser, "<!--"))
      skip_past (parser, "-->");
    else if (is_at (parser, CDATA))
      skip_past (parser, "]]>");
    else if (is_at (parser, "<?") || is_at (parser, "<!"))
      skip_past (parser, ">");
    else
      parse_element (parser, parent, depth + 1);
}

static void
parse_element (Parser *parser, PzNode *parent, guint depth)
{
  const PzNode model = pz_node_list (NULL, parser->at, parser->at);
  PzNode *element = pz_tree_add (parser->tree, parent, &model);
  gboolean is_empty;

  if (depth > PZ_TREE_MAX_DEPTH)
    pz_tree_fail (parser->tree, parser->at, _ ("The values are nested deeper than the limit of %u"),
                  PZ_TREE_MAX_DEPTH);
  parser->at++;
  element->name = take_name (parser);
  parse_attributes (parser, element);
  is_empty = is_at (parser, "/");
  skip_past (parser, ">");
  element->start = element->end = element->to = parser->at;
  if (is_empty)
    return;

  parse_content (parser, element, depth);
  element->end = parser->at;
  skip_past (parser, ">");
  element->to = parser->at;
  if (element->n_items == 0)
    take_text (parser->tree, element);
}

void
pz_parse_xml (PzTree *tree)
{
  static const GMarkupParser callbacks = { NULL };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&callbacks, 0, NULL, NULL);
  g_autoptr (GError) error = NULL;
  Parser parser = { tree, tree->root->start };

  /* The limits come first, since GMarkup has none. */
  parse_content (&parser, tree->root, 0);
  if (tree->fault == NULL
      && (!g_markup_parse_context_parse (context, tree->text + tree->root->start,
                                         tree->length - tree->root->start, &error)
          || !g_markup_parse_context_end_parse (context, &error)))
    {
      g_autofree char *message = g_utf8_make_valid (error->message, -1);

      pz_tree_fail (tree, 0, "%s", message);
    }
}
