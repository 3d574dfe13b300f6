/* What reading a game's file needs to know about a kind of puzzle. */
#pragma once

#include "core/puzzle.h"
#include "formats/game/mapping.h"

typedef struct PzCodeStats PzCodeStats; /* formats/game/infer/code-stats.h */

/* A cell that a legend can name. */
typedef struct
{
  const char *cell;    /* as a pack spells it */
  const char *title;   /* "Wall"; marked for translation, or NULL where @cell says it all */
  const char *meaning; /* "%s is a wall"; marked for translation; may be NULL */
} PzLegendRow;

/* One value of a rule. */
typedef struct
{
  const char *name; /* as in a mapping */
  const char *value;
  const char *meaning; /* "classic rules"; marked for translation */
} PzRuleChoice;

/* Gets a legend, which is an array of PzPair, and the logarithm of its odds. */
typedef void (*PzLegendFunc) (const GArray *legend, double prior, gpointer data);

/* One of the game's fields, in each level of a sample. */
typedef struct
{
  char *path;
  char *name;       /* its last; may be empty */
  GPtrArray *nodes; /* PzNode, or NULL where a level lacks it */
} PzFieldValues;

typedef struct
{
  const PzKind *kind;
  const PzLegendRow *rows;     /* then a row of zeros */
  const PzRuleChoice *choices; /* then a row of zeros; a rule's default comes first */
  const char *members;         /* the kind's members of a board, parted by spaces */
  const char *names;           /* a regular expression for what a source calls the puzzle */
  PzToken open_cell;           /* the one on which a solution puts something */

  /* Tells @propose each legend that could explain the codes. */
  void (*propose) (const PzCodeStats *stats, PzLegendFunc propose, gpointer data);

  /* The logarithm of the odds that @puzzle is a level, and not something else misread. */
  double (*judge) (const PzPuzzle *puzzle);

  /* Whether the stored solution of @puzzle holds under some rules. */
  gboolean (*is_solved) (const PzPuzzle *puzzle);

  /* Binds the kind's members among the @fields (PzFieldValues) of the levels that gave @puzzles,
   * and sets the rules. Returns in how many levels the solver bore out a stored claim. */
  guint (*infer_members) (PzMapping *mapping, const GPtrArray *puzzles, const GPtrArray *fields);
} PzDialect;

/* One for each kind, then NULL. */
extern const PzDialect *const pz_dialects[];

static inline const PzDialect *
pz_dialect_of (const PzKind *kind)
{
  const PzDialect *const *dialect = pz_dialects;

  while ((*dialect)->kind != kind)
    dialect++;
  return *dialect;
}
