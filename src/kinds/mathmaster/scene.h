#pragma once

#include "core/kind.h"
#include "core/scene.h"

PzScene *pz_math_scene (const PzPuzzle *puzzle, const PzExhibit *exhibit);

/* The look of @token on @ground. A blank has no label. */
PzLook pz_math_look (PzGround ground, PzToken token);
