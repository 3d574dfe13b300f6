/* How people and other programs write a kind down. Each kind fills one in, in formats/KIND. The
 * sentences that its functions return are new and translated. */
#pragma once

#include "core/kind.h"

typedef struct
{
  guint most_tiles;
  gboolean (*is_tile) (PzToken token);
  char *(*explain_tile) (const char *text); /* why it is none */
  const GArray *(*get) (const PzPuzzle *puzzle);
  void (*set) (PzPuzzle *puzzle, GArray *tray); /* takes @tray */
} PzTraySpelling;

/* A rule that a board may leave unstated: a member of a board, and an option of the same name. The
 * texts are marked for translation. */
typedef struct
{
  const char *name;
  const char *parent; /* the object that holds the member, or NULL for the board */
  const char *argument;
  const char *help;
} PzRuleOption;

typedef struct
{
  const PzKind *kind;

  /* Every spelling of a cell; the kind's parse_token() knows those that we write. */
  gboolean (*parse_cell) (const char *text, PzToken *token);
  char *(*explain_cell) (const char *text); /* why it is none */

  /* Whether an empty field of a sheet is a cell to play on, which counts at an edge too. */
  gboolean empty_is_cell;

  /* Whether no board can start with @line. These two may be NULL. */
  gboolean (*continues_board) (const char *line);
  const PzTraySpelling *tray;

  /* Adds to @lost a static sentence, marked for translation, for each rule that @written lacks. */
  void (*list_losses) (const PzPuzzle *puzzle, const PzPuzzle *written, GPtrArray *lost);

  const PzRuleOption *rule_options; /* the table ends with a row of zeros */

  /* May be NULL. The rules, as new JSON members, that @puzzles seem made for, or NULL if their own
   * look right. @reason is set to the evidence. */
  char *(*suggest_rules) (const GPtrArray *puzzles, char **reason);
} PzSpelling;
