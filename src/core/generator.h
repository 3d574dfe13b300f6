/* How a kind makes puzzles. A puzzle number is SETTINGS-SEED-vVERSION, such as "A10x10PMR20-7-v2",
 * where the kind spells the settings in letters and digits, starting with its own letter. */
#pragma once

#include "core/board.h"
#include "core/budget.h"
#include "core/path.h"

/* The newest version. Every earlier one stays, and keeps making the same boards. */
#define PZ_GENERATOR_VERSION 2

typedef struct
{
  const char *name;     /* as on the command line, without dashes: "size" */
  const char *argument; /* "N|WxH" */
  const char *help;     /* marked for translation */
  guint since;          /* the first version that has it */
  gboolean ordered;     /* whether it takes a range, as in "5..12" */
} PzGeneratorOption;

typedef struct PzGenerator
{
  char letter;
  const PzGeneratorOption *options; /* ends with a row of zeros */

  /* New settings, from a table of the given options' names to their values. */
  char *(*spell_options) (GHashTable *given, GError **error);

  /* The reverse: adds new names and values to @given. */
  void (*list_options) (const char *settings, GHashTable *given);

  /* New settings for puzzles like @puzzle, of @grade; or a step easier or harder, where @shift is
   * -1 or 1. */
  char *(*imitate) (const PzPuzzle *puzzle, PzGrade grade, int shift);

  /* @settings, read in any letter case, in their one proper spelling; NULL if @version has no such
   * settings. */
  char *(*respell) (const char *settings, guint version, GError **error);

  /* A new puzzle that depends on @settings, @version and @seed alone: @budget can make it fail, but
   * never changes it. Where the settings are not met, version 1 may set @fallback and give the
   * simplest puzzle; later ones fail with PZ_ERROR_INVALID, and say what to loosen. */
  PzPuzzle *(*generate) (const char *settings, guint version, guint32 seed, const PzBudget *budget,
                         gboolean *fallback, GError **error);

  /* Gives @board, which was made from @settings, its role and its lesson. May be NULL. */
  void (*set_role) (const char *settings, PzBoard *board);

  /* Why the newest version serves @settings better, translated; or NULL. May be NULL itself. */
  const char *(*advise_upgrade) (const char *settings);
} PzGenerator;
