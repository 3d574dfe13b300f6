/* A game's file, opened under a mapping. */
#pragma once

#include "core/pack.h"
#include "formats/game/levels.h"
#include "formats/problem.h"

/* It borrows the mapping, and owns the rest. */
typedef struct
{
  char *text;
  const char *charset;
  PzTree *tree;
  PzLevels levels;
  PzPack *pack;        /* the readable levels, each with an id */
  GPtrArray *nodes;    /* of the boards of @pack */
  GPtrArray *problems; /* PzProblem */
} PzGameDocument;

/* New UTF-8 that keeps the line ends and the byte order mark of @bytes, or NULL if they are no text
 * within the size limit. @encoding may be NULL; @charset is set to what it was. */
char *pz_game_decode (GBytes *bytes, const char *encoding, const char **charset);

/* Never NULL: a file that gives no board has a problem. The second takes @text. */
PzGameDocument *pz_game_document_open (GBytes *bytes, const char *name, const PzMapping *mapping);
PzGameDocument *pz_game_document_parse (char *text, const char *name, const PzMapping *mapping);

void pz_game_document_free (PzGameDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzGameDocument, pz_game_document_free)
