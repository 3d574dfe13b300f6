/* The generator's settings as the command line gives them. */
#pragma once

#include "kinds/akari/generate.h"

/* What an Akari puzzle number starts with. */
#define PZ_AKARI_LETTER 'A'

extern const PzGeneratorOption pz_akari_options[];

/* Fills in @settings from a table of names to values, and from the defaults. */
gboolean pz_akari_read_options (GHashTable *given, PzAkariSettings *settings, GError **error);
