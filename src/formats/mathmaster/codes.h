/* What the codes of a cross-math game say of themselves, and where they stand. */
#pragma once

#include "formats/game/infer/code-stats.h"

typedef struct
{
  const char *text;
  guint count;
  PzToken face;     /* the number, operator or equals sign that it shows, or PZ_MATH_NO_CELL */
  char *pattern;    /* the code with "{n}" for that face */
  guint at_numbers; /* how often it stands where an equation has a number */
  guint at_signs;
} PzMathCode;

/* A new array of PzMathCode, in the order of @stats. */
GArray *pz_math_codes_new (const PzCodeStats *stats);

/* Counts where each of @codes stands if the one at @no_cell is no cell. Returns the number of
 * equations, or 0 if many runs of cells could be none. */
guint pz_math_codes_place (GArray *codes, const PzCodeStats *stats, guint no_cell);

static inline PzMathCode *
pz_math_code (const GArray *codes, guint index)
{
  return &g_array_index (codes, PzMathCode, index);
}
