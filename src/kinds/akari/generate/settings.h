/* What can be asked of the generator, as options and as a puzzle number spells it. */
#pragma once

#include "core/constraints.h"
#include "core/generator.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/symmetry.h"

/* What an Akari puzzle number starts with. */
#define PZ_AKARI_LETTER 'A'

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

  /* Since version 2. */
  PzClueSet clues;
  const PzTechnique *lesson; /* may be NULL */
} PzAkariSettings;

extern const PzAkariSettings pz_akari_default_settings;
extern const PzGeneratorOption pz_akari_options[];

/* The new first part of a puzzle number, such as "A10x10PMR20"; NULL for settings that are out of
 * range or contradict each other. */
char *pz_akari_settings_spell (const PzAkariSettings *settings, GError **error);

/* Reads such a part, in any letter case. */
gboolean pz_akari_settings_parse (const char *text, PzAkariSettings *settings, GError **error);

/* See PzGenerator. */
char *pz_akari_spell_options (GHashTable *given, GError **error);
char *pz_akari_respell_settings (const char *text, guint version, GError **error);
void pz_akari_list_options (const char *text, GHashTable *given);
