/* What can be asked of the generator, as options and as a puzzle number spells it. */
#pragma once

#include "core/generator.h"
#include "kinds/mathmaster/puzzle.h"

#define PZ_MATH_GENERATOR_LETTER 'M'

#define PZ_MATH_MIN_LEVEL 1
#define PZ_MATH_MAX_LEVEL 50

/* A Math Crossword has an odd size. */
#define PZ_MATH_MIN_CROSSWORD 5
#define PZ_MATH_MAX_CROSSWORD 11

/* No generated board is wider or higher. */
#define PZ_MATH_MAX_GENERATED_SIDE 15

typedef enum
{
  PZ_MATH_MODE_NORMAL,   /* hides numbers, and uses + − × ÷ */
  PZ_MATH_MODE_ADVANCED, /* adds longer equations and all other operators */
  PZ_MATH_MODE_PRO,      /* hides operators too */
  PZ_MATH_MODE_CROSSWORD,
  PZ_MATH_N_MODES,
} PzMathMode;

typedef struct
{
  PzMathMode mode;
  guint level; /* these two count for the modes with a tray */
  PzMathResults results;
  guint size; /* this one for a Math Crossword */

  /* Since version 2. */
  PzGrade difficulty;        /* of a Math Crossword; PZ_GRADE_NONE for easy or medium */
  PzMathOperators operators; /* 0 for those of the mode */
  guint min;
  guint max;
  guint max_width;
  guint max_height;
  const PzTechnique *lesson; /* may be NULL */
} PzMathSettings;

extern const PzMathSettings pz_math_default_settings;
extern const PzGeneratorOption pz_math_generator_options[];

/* Translated. */
const char *pz_math_mode_title (PzMathMode mode);

PzMathOperators pz_math_mode_operators (PzMathMode mode);

/* A new string, as in a puzzle number: "MN12", "MP50E", "MC11"; NULL for settings that are out of
 * range or contradict each other. What does not count for the mode is left out. */
char *pz_math_settings_spell (const PzMathSettings *settings, GError **error);

/* Reads that in any letter case. What does not count for the mode gets its default. */
gboolean pz_math_settings_parse (const char *text, PzMathSettings *settings, GError **error);

/* See PzGenerator. */
char *pz_math_spell_options (GHashTable *given, GError **error);
char *pz_math_respell_settings (const char *text, guint version, GError **error);
void pz_math_list_options (const char *text, GHashTable *given);
