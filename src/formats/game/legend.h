/* Translates between a game's codes and cells. A legend's key is a cell as a pack spells it, or a
 * cell, a space and the answer on it. In a key and its code, "{n}" stands for any whole number. A
 * cell that the legend leaves out is spelled as in a pack. */
#pragma once

#include "formats/game/mapping.h"

#define PZ_LEGEND_NUMBER "{n}"

/* Between the parts of a code that has several. */
#define PZ_CODE_JOINER "|"

typedef struct
{
  PzToken cell;
  PzToken answer; /* PZ_TOKEN_EMPTY if there is none */
} PzMeaning;

typedef struct PzLegend PzLegend;

/* It borrows @pairs, and is for one thread at a time. */
PzLegend *pz_legend_new (const PzKind *kind, const GArray *pairs);
void pz_legend_free (PzLegend *legend);

gboolean pz_legend_read (PzLegend *legend, const char *code, PzMeaning *meaning);

/* A new code, or NULL if the game has none. An answer is left out if no code can show it. */
char *pz_legend_write (PzLegend *legend, PzMeaning meaning);

gboolean pz_legend_is_key (const PzKind *kind, const char *key);

/* A new key for @meaning. */
char *pz_legend_key (const PzKind *kind, PzMeaning meaning);

/* A copy of @code with "{n}" for each run of digits that is @number, or for all if that is NULL. */
char *pz_code_pattern (const char *code, const char *number);

/* A copy of @pattern with @number for each "{n}". */
char *pz_code_fill (const char *pattern, const char *number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzLegend, pz_legend_free)
