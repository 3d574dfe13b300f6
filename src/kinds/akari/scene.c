#include "kinds/akari/scene.h"

/* PLACEHOLDER */
PzScene *
pz_akari_scene (const PzPuzzle *puzzle, const PzExhibit *exhibit)
{
  return NULL;
}
