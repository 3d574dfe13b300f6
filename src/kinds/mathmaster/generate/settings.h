/* The members of pz_math_generator that deal with settings. */
#pragma once

#include "kinds/mathmaster/generate.h"

#define PZ_MATH_GENERATOR_LETTER 'M'

extern const PzGeneratorOption pz_math_generator_options[];

char *pz_math_spell_options (GHashTable *given, GError **error);
char *pz_math_respell_settings (const char *text, GError **error);
