#pragma once

#include "core/kind.h"

PzScene *pz_math_scene (const PzPuzzle *puzzle, const PzExhibit *exhibit);
