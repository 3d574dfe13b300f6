/* Makes Akari boards. docs/akari.md gives the method. */
#pragma once

#include "core/generator.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/symmetry.h"

#define PZ_AKARI_LEAST_GENERATED_SIDE 4
#define PZ_AKARI_MOST_GENERATED_SIDE 40
#define PZ_AKARI_LEAST_WALLS 10
#define PZ_AKARI_MOST_WALLS 40

typedef struct
{
  guint width;
  guint height;
  PzAkariGoal goal;
  PzGrade difficulty; /* PZ_GRADE_NONE: medium or harder for par, and medium for unique */
  PzAkariSymmetry symmetry;
  guint walls; /* in percent of the cells */
} PzAkariSettings;

extern const PzAkariSettings pz_akari_default_settings;
extern const PzGenerator pz_akari_generator;

/* The new first part of a puzzle number, such as "A10x10PMR20"; NULL for settings out of range. */
char *pz_akari_settings_spell (const PzAkariSettings *settings, GError **error);

/* Reads such a part, in any letter case. */
gboolean pz_akari_settings_parse (const char *text, PzAkariSettings *settings, GError **error);

/* A new puzzle, without stored claims, for settings that can be spelled. It fails with
 * PZ_ERROR_EXHAUSTED where they cannot be met or @budget ends before par is proven. */
PzPuzzle *pz_akari_generate (const PzAkariSettings *settings, guint32 seed, const PzBudget *budget,
                             GError **error);
