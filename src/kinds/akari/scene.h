#pragma once

#include "core/kind.h"
#include "core/overlay.h"

PzScene *pz_akari_scene (const PzPuzzle *puzzle, const PzOverlay *overlay);
