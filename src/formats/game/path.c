#include "formats/game/path.h"

#include <string.h>

#include "formats/game/legend.h"

#define DIGITS "0123456789"

typedef struct
{
  PzTree *tree;
  GPtrArray *found; /* NULL to stop at the first */
  const PzNode *first;
} Search;

static gboolean
is_number (const char *name)
{
  return name != NULL && *name != '\0' && name[strspn (name, DIGITS)] == '\0';
}

static gboolean
matches (const char *name, const char *step, gsize length)
{
  const char *star = memchr (step, '*', length);
  const gsize head = star != NULL ? (gsize) (star - step) : length;

  if (name != NULL && *step == '{' && g_str_has_prefix (step, PZ_LEGEND_NUMBER))
    return is_number (name);
  if (name == NULL || strncmp (name, step, head) != 0)
    return FALSE;
  if (star == NULL)
    return name[length] == '\0';
  return strlen (name) + 1 >= length
         && memcmp (name + strlen (name) - (length - head - 1), star + 1, length - head - 1) == 0;
}

/* The number at @index in a scalar such as "7x9" or "3,4". */
static const PzNode *
number_in (PzTree *tree, const PzNode *scalar, guint index)
{
  guint at = scalar->start;

  for (guint seen = 0; at < scalar->end; at++)
    if (g_ascii_isdigit (tree->text[at]))
      {
        const guint end = MIN (at + (guint) strspn (tree->text + at, DIGITS), scalar->end);
        const gboolean negative = at > scalar->start + 1 && tree->text[at - 1] == '-'
                                  && !g_ascii_isalnum (tree->text[at - 2]);
        PzNode number = pz_node_scalar (NULL, at - negative, end, PZ_QUOTING_WORD);

        number.is_piece = TRUE;
        number.parent = (PzNode *) scalar;
        if (seen++ == index)
          return pz_tree_keep (tree, &number);
        at = end;
      }
  return NULL;
}

static const PzNode *
item_at (PzTree *tree, const PzNode *node, const char *step, gsize length)
{
  const PzNode *item = pz_node_first_item (node);
  guint index;

  if (length == 2 && memcmp (step, "-1", 2) == 0)
    return node->last;
  if (length > 6 || strspn (step, DIGITS) != length)
    return NULL;
  index = (guint) g_ascii_strtoull (step, NULL, 10);
  if (!node->is_list)
    return number_in (tree, node, index);
  while (item != NULL && index-- > 0)
    item = item->next;
  return item;
}

static const PzNode *
name_of (PzTree *tree, const PzNode *node)
{
  PzNode name = pz_node_scalar (NULL, node->from, MAX (node->from, node->start - node->open),
                                PZ_QUOTING_WORD);

  name.text = node->name != NULL ? node->name : node->text;
  name.is_piece = TRUE;
  return name.text != NULL ? pz_tree_keep (tree, &name) : NULL;
}

static void follow (Search *search, const PzNode *node, const char *path);

/* Returns whether @step, which is @length long, is a name that a child of @node has. */
static gboolean
follow_name (Search *search, const PzNode *node, const char *step, gsize length, const char *rest)
{
  const gboolean takes_all = length == 1 && *step == '*';
  gboolean matched = takes_all;

  for (const PzNode *child = node->first;
       child != NULL && (search->found != NULL || search->first == NULL); child = child->next)
    if (takes_all ? !child->is_attribute
                  : matches (child->name == NULL && child->is_list ? child->text : child->name,
                             step, length))
      {
        matched = TRUE;
        follow (search, child, rest);
      }
  return matched;
}

static void
follow (Search *search, const PzNode *node, const char *path)
{
  const gsize length = strcspn (path, "/");
  const char *rest = path + length + (path[length] == '/');

  if (node == NULL)
    return;
  if (*path == '\0')
    {
      search->first = node;
      if (search->found != NULL)
        g_ptr_array_add (search->found, (gpointer) node);
    }
  else if (length == 0)
    follow (search, search->tree->root, rest);
  else if (length == 2 && memcmp (path, "..", 2) == 0)
    follow (search, node->parent, rest);
  else if (length == 1 && *path == '~')
    follow (search, name_of (search->tree, node), rest);
  else if (!follow_name (search, node, path, length, rest))
    follow (search, item_at (search->tree, node, path, length), rest);
}

char *
pz_node_own_number (const PzNode *node)
{
  const char *digits = node->name != NULL ? strpbrk (node->name, DIGITS) : NULL;

  if (node->name == NULL && node->parent != NULL)
    return pz_path_step (node, FALSE);
  return digits != NULL ? g_strndup (digits, strspn (digits, DIGITS)) : NULL;
}

static void
start (Search *search, const PzNode *node, const char *path)
{
  g_autofree char *number = node != NULL && *path == '.' && strstr (path, PZ_LEGEND_NUMBER) != NULL
                                ? pz_node_own_number (node)
                                : NULL;
  g_autofree char *own = number != NULL ? pz_code_fill (path, number) : NULL;

  follow (search, node, own != NULL ? own : path);
}

void
pz_path_select (PzTree *tree, const PzNode *node, const char *path, GPtrArray *found)
{
  start (&(Search){ tree, found }, node, path);
}

const PzNode *
pz_path_get (PzTree *tree, const PzNode *node, const char *path)
{
  Search search = { tree };

  if (path != NULL)
    start (&search, node, path);
  return search.first;
}

char *
pz_path_join (const char *head, const char *tail)
{
  return g_strconcat (head, *head != '\0' && *tail != '\0' ? "/" : "", tail, NULL);
}

char *
pz_path_last_name (const char *path)
{
  g_autofree char *plain = pz_code_fill (path, "");
  g_auto (GStrv) steps = g_strsplit (plain, "/", -1);

  for (guint i = g_strv_length (steps); i-- > 0;)
    if (steps[i][strspn (steps[i], "*.~")] != '\0')
      return g_strdup (steps[i]);
  return g_strdup ("");
}

/* A star stands for all from the first to the last of @characters. */
static char *
replace_by_star (const char *name, const char *characters)
{
  const char *first = strpbrk (name, characters);
  const char *rest = first;

  if (first == NULL)
    return g_strdup (*name != '\0' ? name : "*");
  for (const char *at = first; at != NULL; at = strpbrk (at + 1, characters))
    rest = at + 1;
  return g_strdup_printf ("%.*s*%s", (int) (first - name), name, rest);
}

char *
pz_path_step (const PzNode *node, gboolean general)
{
  const PzNode *first = pz_node_first_item (node->parent);
  const gboolean is_statement = node->parent->parent == NULL || first == NULL || first->name != NULL
                                || first->text != node->parent->last->text;
  guint index = 0;

  if (general && is_number (node->name))
    return g_strdup (PZ_LEGEND_NUMBER);
  if (node->name != NULL)
    return replace_by_star (node->name, general ? DIGITS "/*" : "/*");
  if (general)
    return node->is_list && node->text != NULL && is_statement
               ? replace_by_star (node->text, DIGITS "/*")
               : g_strdup ("*");
  for (const PzNode *item = first; item != NULL && item != node; item = item->next)
    index++;
  return g_strdup_printf ("%u", index);
}

char *
pz_path_between (const PzNode *ancestor, const PzNode *node)
{
  g_autofree char *above = node != ancestor ? pz_path_between (ancestor, node->parent) : NULL;
  g_autofree char *step = node != ancestor ? pz_path_step (node, FALSE) : NULL;

  return node != ancestor ? pz_path_join (above, step) : g_strdup ("");
}

/* " cell type " for cellType, CELL_TYPE or cell-type2. */
static char *
spell_words (const char *name)
{
  GString *words = g_string_new (" ");
  gunichar before = ' ';

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (g_unichar_isupper (character) && g_unichar_islower (before))
        g_string_append_c (words, ' ');
      g_string_append_unichar (words,
                               g_unichar_isalpha (character) ? g_unichar_tolower (character) : ' ');
      before = character;
    }
  return g_string_free (g_string_append_c (words, ' '), FALSE);
}

gboolean
pz_name_has_word (const char *name, const char *words)
{
  g_autofree char *spelled = name != NULL ? spell_words (name) : NULL;

  for (const char *word = words; spelled != NULL && *word != '\0'; word += strspn (word, " "))
    {
      const gsize length = strcspn (word, " ");

      for (const char *at = spelled; at != NULL; at = strchr (at + 1, ' '))
        if (strncmp (at + 1, word, length) == 0 && (length > 3 || at[1 + length] == ' '))
          return TRUE;
      word += length;
    }
  return FALSE;
}
