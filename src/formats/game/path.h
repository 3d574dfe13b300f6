/* Paths lead from one node of a tree to others, in steps that are parted by "/". */
#pragma once

#include "formats/game/tree.h"

/* Appends the nodes that @path leads to, in the order of the text. */
void pz_path_select (PzTree *tree, const PzNode *node, const char *path, GPtrArray *found);

/* The first of them, or NULL. @path may be NULL. */
const PzNode *pz_path_get (PzTree *tree, const PzNode *node, const char *path);

/* What "{n}" stands for in a path that leaves @node: the first number in its name or, without a
 * name, its place. A new string, or NULL. */
char *pz_node_own_number (const PzNode *node);

/* A new path of both. Either may be empty. */
char *pz_path_join (const char *head, const char *tail);

/* The last step that is a name, as a new string; "" if there is none. */
char *pz_path_last_name (const char *path);

/* A new step that leads from its parent to @node. With @general, it also leads to the siblings
 * that differ only in their place or in a number in their name. */
char *pz_path_step (const PzNode *node, gboolean general);

/* A new path of such steps down to @node. */
char *pz_path_between (const PzNode *ancestor, const PzNode *node);

/* Whether one of the words in @name, which may be NULL, starts with one of @words, which are in
 * lower case and parted by spaces. One of up to three letters must be the whole word. */
gboolean pz_name_has_word (const char *name, const char *words);

/* What marks the name of a stored solution. */
#define PZ_SOLUTION_WORDS                                                                                  \
  "solu solved sol ans answer lösung loesung respuesta resposta réponse oplossing 解答 答案 정답 " \
  "решение"
