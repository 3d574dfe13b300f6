/* The tokens that JSON and the common programming languages share. GScanner tells no byte offsets,
 * and knows no strings of several lines. */
#pragma once

#include "formats/game/tree.h"

typedef enum
{
  PZ_LEXEME_END,
  PZ_LEXEME_WORD, /* or a number */
  PZ_LEXEME_STRING,
  PZ_LEXEME_OPEN,
  PZ_LEXEME_CLOSE,
  PZ_LEXEME_COMMA, /* or a semicolon */
  PZ_LEXEME_COLON,
  PZ_LEXEME_ASSIGN,
  PZ_LEXEME_OTHER,
} PzLexemeType;

typedef struct
{
  PzTree *tree;
  gboolean has_hash_comments;
  gboolean has_slash_comments;

  /* The present token. */
  PzLexemeType type;
  PzNode span;
  gboolean starts_line;
  gboolean touches; /* the one before it */
} PzLexer;

/* It stands before the first token. */
PzLexer pz_lexer_start (PzTree *tree);
void pz_lexer_advance (PzLexer *lexer);
