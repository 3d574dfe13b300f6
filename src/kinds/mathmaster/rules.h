#pragma once

#include "core/kind.h"

gboolean pz_math_verify (const PzPuzzle *puzzle, const PzGrid *answer);
