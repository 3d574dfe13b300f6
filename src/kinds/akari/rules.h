#pragma once

#include "core/kind.h"

gboolean pz_akari_verify (const PzPuzzle *puzzle, const PzGrid *answer);
