#pragma once

#include "kinds/akari/generate/settings.h"

/* Whether @walls, or the white cells between them, could be read as a hooked cross of any size. It
 * errs on the side of yes. */
gboolean pz_akari_has_hooked_cross (const PzGrid *walls, PzAkariSymmetry symmetry);
