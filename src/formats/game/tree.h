/* A file of any syntax as lists and scalars, each with the bytes that it stands in. */
#pragma once

#include "formats/game/mapping.h"
#include "formats/game/quoting.h"

#define PZ_TREE_MAX_NODES 6000000
#define PZ_TREE_MAX_DEPTH 64

/* An array, an object, a call and an element are all lists, whose children may have names. */
typedef struct PzNode PzNode;

struct PzNode
{
  const char *name; /* may be NULL */
  const char *text; /* a scalar's value; the word before a list, or NULL */
  PzNode *parent;
  PzNode *first;
  PzNode *last;
  PzNode *next;
  guint start; /* inside its quotes or brackets */
  guint end;
  guint from; /* with them, and with its name */
  guint to;
  guint n_items;  /* children but attributes */
  guint open : 4; /* the lengths of its quotes */
  guint close : 4;
  guint quoting : 4; /* PzQuoting */
  guint is_list : 1;
  guint is_attribute : 1;
  guint is_piece : 1; /* of a string or a name, so it can have no quotes of its own */
};

/* For one thread at a time. Equal short texts are one pointer. */
typedef struct
{
  const char *text; /* borrowed; valid UTF-8 that ends in a NUL */
  guint length;
  PzSyntax syntax;
  const char *separator; /* borrowed */
  gboolean interpolates; /* a dollar sign in a string starts code */
  PzNode *root;

  char *fault; /* the first, after which the nodes are of no use */
  guint fault_at;

  /* Private. */
  GStringChunk *strings;
  GString *scratch;
  const char *characters[128];
  GPtrArray *blocks;
  guint n_nodes;
} PzTree;

/* A tree with an empty root. */
PzTree *pz_tree_new (const char *text, gsize length, PzSyntax syntax, const char *separator);
void pz_tree_free (PzTree *tree);

/* Records a fault unless there is one already. */
void pz_tree_fail (PzTree *tree, guint at, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* These return strings that last as long as @tree. The second resolves the escapes of @node. */
const char *pz_tree_intern (PzTree *tree, const char *text, gssize length);
const char *pz_tree_unquote (PzTree *tree, const PzNode *node);

/* A copy of @model that lasts as long as @tree. A scalar without a text gets that of its span. */
PzNode *pz_tree_keep (PzTree *tree, const PzNode *model);

/* The same as the last child of @parent. */
PzNode *pz_tree_add (PzTree *tree, PzNode *parent, const PzNode *model);
void pz_node_append (PzNode *parent, PzNode *child);

/* Models of nodes without quotes or brackets. */
PzNode pz_node_scalar (const char *name, guint start, guint end, PzQuoting quoting);
PzNode pz_node_list (const char *name, guint start, guint end);

/* The first child but attributes, or NULL. */
const PzNode *pz_node_first_item (const PzNode *node);

/* What a list of one thing holds, as in row([1, 2]), list("..#") or <row cells="..#"/>; else @node.
 */
const PzNode *pz_node_unwrap (const PzNode *node);

/* Whether @node, which may be NULL, is a whole number. */
gboolean pz_node_integer (const PzNode *node, int *number);

/* Appends @node as a JSON value. */
void pz_node_append_json (const PzNode *node, GString *json);

/* The line and column of a byte of the text, from 1. It counts on from the last @position, which
 * starts out as zeros. */
typedef struct
{
  guint at;
  guint line;
  guint column;
} PzTextPosition;

void pz_text_position_move (PzTextPosition *position, const char *text, guint at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzTree, pz_tree_free)
