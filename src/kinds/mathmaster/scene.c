#include "kinds/mathmaster/scene.h"

/* PLACEHOLDER */
PzScene *
pz_math_scene (const PzPuzzle *puzzle, const PzExhibit *exhibit)
{
  return NULL;
}
