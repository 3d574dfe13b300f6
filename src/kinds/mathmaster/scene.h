#pragma once

#include "core/kind.h"
#include "core/scene.h"

PzScene *pz_math_scene (const PzPuzzle *puzzle, const PzOverlay *overlay);

/* The look of @token on @background. A blank has no label. */
PzSceneCell pz_math_scene_cell (PzBackground background, PzToken token);
