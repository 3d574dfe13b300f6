#pragma once

#include "core/kind.h"

PzScene *pz_akari_scene (const PzPuzzle *puzzle, const PzOverlay *overlay);
