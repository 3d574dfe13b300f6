/* How a kind makes puzzles. A puzzle number is SETTINGS-SEED-vVERSION, such as "A10x10PMR20-7-v1",
 * where the kind spells the settings in letters and digits, starting with its own letter. */
#pragma once

#include "core/board.h"
#include "core/budget.h"

#define PZ_GENERATOR_VERSION 1

typedef struct
{
  const char *name;     /* as on the command line, without dashes: "size" */
  const char *argument; /* "N|WxH" */
  const char *help;     /* marked for translation */
} PzGeneratorOption;

typedef struct PzGenerator
{
  char letter;
  const PzGeneratorOption *options; /* ends with a row of zeros */

  /* New settings, from a table of the given options' names to their values. */
  char *(*spell_options) (GHashTable *given, GError **error);

  /* @settings, read in any letter case, in their one proper spelling; NULL if they are none. */
  char *(*respell) (const char *settings, GError **error);

  /* A new puzzle that depends on @settings and @seed alone: @budget can make it fail, but never
   * changes it. Sets @fallback where the settings were given up for the simplest puzzle. */
  PzPuzzle *(*generate) (const char *settings, guint32 seed, const PzBudget *budget,
                         gboolean *fallback, GError **error);

  /* The role of a board around a generated puzzle. NULL where that is always a level. */
  PzRole (*role) (const PzPuzzle *puzzle);
} PzGenerator;
