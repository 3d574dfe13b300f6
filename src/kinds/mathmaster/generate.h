/* Making MathMaster boards and Math Crosswords. docs/mathmaster.md gives the method. */
#pragma once

#include "core/generator.h"
#include "kinds/mathmaster/puzzle.h"

#define PZ_MATH_MIN_LEVEL 1
#define PZ_MATH_MAX_LEVEL 50

/* A Math Crossword has an odd size. */
#define PZ_MATH_MIN_CROSSWORD 5
#define PZ_MATH_MAX_CROSSWORD 11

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
} PzMathSettings;

#define PZ_MATH_DEFAULT_SETTINGS                        \
  {                                                     \
    .mode = PZ_MATH_MODE_NORMAL, .level = 10, .size = 9 \
  }

extern const PzGenerator pz_math_generator;

/* Translated. */
const char *pz_math_mode_title (PzMathMode mode);

/* A new string, as in a puzzle number: "MN12", "MP50E", "MC11". */
char *pz_math_settings_spell (const PzMathSettings *settings);

/* Reads that in any letter case. What does not count for the mode gets its default. */
gboolean pz_math_settings_parse (const char *text, PzMathSettings *settings, GError **error);
