/* Where the levels are in a game's file, and how to read one. docs/mappings.md describes each
 * member, and the paths that lead to values. */
#pragma once

#include "core/kind.h"

#define PZ_MAX_LAYERS 12
#define PZ_MAX_CODE_PARTS 6

typedef enum
{
  PZ_SYNTAX_JSON,
  PZ_SYNTAX_JSON_LINES,
  PZ_SYNTAX_SOURCE,
  PZ_SYNTAX_XML,
  PZ_SYNTAX_GRIDS,   /* lines: blocks of rows */
  PZ_SYNTAX_RECORDS, /* lines: a level on each */
  PZ_SYNTAX_TUPLES,  /* lines: a cell or a fact on each */
  PZ_N_SYNTAXES,
} PzSyntax;

typedef enum
{
  PZ_LAYER_ROWS,        /* each a string or a list of cells */
  PZ_LAYER_TEXT,        /* one string with a separator between its rows */
  PZ_LAYER_FLAT,        /* one list of all the cells */
  PZ_LAYER_STRING,      /* one string of all the cells */
  PZ_LAYER_DESCRIPTION, /* the same, with a to z for runs of 1 to 26 empty cells */
  PZ_LAYER_COORDINATES,
  PZ_LAYER_ANSWERS, /* of a solution: one for each cell that takes one */
  PZ_N_LAYER_LAYOUTS,
} PzLayerLayout;

/* The separators that are not a character. */
#define PZ_SEPARATOR_COLUMNS "columns" /* cells stand under each other */
#define PZ_SEPARATOR_NUMBERS "numbers" /* cells touch, and a run of digits is one */

/* One value of a level that gives each cell a code, or a part of its code. */
typedef struct
{
  PzLayerLayout layout;
  const char *at;
  const char *separator; /* between the cells of a string; NULL where cells are values */
  const char *row_separator;
  const char *code[PZ_MAX_CODE_PARTS + 1]; /* the fields of a cell that is an object, then NULL */
  const char *row;                         /* without it, @column counts all the cells */
  const char *column;
  guint origin;
  guint skip;          /* so many rows or values come before the grid */
  gboolean transposed; /* what it lists as rows are the board's columns */
  const char *count;   /* the field that counts the coordinates; may be NULL */
} PzLayer;

typedef struct
{
  const char *key;
  const char *value;
} PzPair;

typedef struct
{
  GArray *layers; /* PzLayer */
  GArray *legend; /* PzPair: a cell as a pack spells it, and one of the game's codes for it */
} PzGridMapping;

/* Its strings come from pz_mapping_keep(), or are static. Those that are not needed may be NULL. */
typedef struct
{
  const PzKind *kind;
  PzSyntax syntax;
  const char *separator; /* of the lines, in the syntaxes grids and records */
  const char *encoding;
  GPtrArray *levels; /* paths */
  const char *count; /* the field that counts the levels */
  PzGridMapping grid;
  PzGridMapping solution; /* without layers if the game stores none */
  GArray *fields;         /* PzPair: a member of a board, "width" or "height", and its path */
  GArray *rules;          /* PzPair: "goal", "order", "min" or "max", and its value */

  /* For an export. */
  GPtrArray *omit; /* paths */
  gboolean minify;
  const char *sample;

  GStringChunk *strings;
} PzMapping;

PzMapping *pz_mapping_new (const PzKind *kind, PzSyntax syntax);
PzMapping *pz_mapping_copy (const PzMapping *mapping);
void pz_mapping_free (PzMapping *mapping);

/* A copy of @text, which may be NULL, that lasts as long as @mapping. */
const char *pz_mapping_keep (PzMapping *mapping, const char *text);

/* These add to an array of @mapping, and keep the strings. */
void pz_mapping_add_layer (PzMapping *mapping, GArray *layers, const PzLayer *layer);
void pz_mapping_add_pair (PzMapping *mapping, GArray *pairs, const char *key, const char *value);

/* Gives @key just that value, or none if it is NULL. */
void pz_mapping_set_pair (PzMapping *mapping, GArray *pairs, const char *key, const char *value);

/* The first value of @key, and the first key of @value; or NULL. */
const char *pz_pairs_value (const GArray *pairs, const char *key);
const char *pz_pairs_key (const GArray *pairs, const char *value);

/* As in a mapping's file; each list ends with NULL. */
extern const char *const pz_syntax_names[];
extern const char *const pz_layer_layout_names[];

static inline PzLayer *
pz_grid_mapping_layer (const PzGridMapping *grid, guint index)
{
  return &g_array_index (grid->layers, PzLayer, index);
}

/* Our own text may have "_" for the empty cell, but it is games that write it so. */
static inline gboolean
pz_mapping_has_underscores (const PzMapping *mapping)
{
  return g_strcmp0 (pz_pairs_value (mapping->grid.legend, "."), "_") == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMapping, pz_mapping_free)
