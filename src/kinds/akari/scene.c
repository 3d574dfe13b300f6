#include "kinds/akari/scene.h"

#include "core/scene.h"
#include "kinds/akari/puzzle.h"

/* Light fades along a corridor, but never to darkness. */
static void
cast_ray (PzScene *scene, const PzGrid *grid, PzCell bulb, int down, int right)
{
  guint8 light = PZ_FULL_LIGHT;

  for (PzCell cell = pz_grid_step (grid, bulb, down, right);
       cell != PZ_CELL_NONE && scene->cells[cell].ground == PZ_GROUND_FLOOR;
       cell = pz_grid_step (grid, cell, down, right))
    {
      PzLook *look = &scene->cells[cell];

      if (look->piece == PZ_PIECE_BULB)
        {
          look->standing = PZ_STANDING_BROKEN;
          return;
        }
      if (light > 1)
        light--;
      look->light = MAX (look->light, light);
    }
}

static void
shine (PzScene *scene, const PzGrid *grid, PzCell bulb)
{
  scene->cells[bulb].light = PZ_FULL_LIGHT;
  cast_ray (scene, grid, bulb, -1, 0);
  cast_ray (scene, grid, bulb, 1, 0);
  cast_ray (scene, grid, bulb, 0, -1);
  cast_ray (scene, grid, bulb, 0, 1);
}

static void
react (PzScene *scene, const PzGrid *grid, PzCell clue)
{
  const guint wanted = pz_akari_clue_value (grid->cells[clue]);
  PzCell sides[4];
  const guint n_sides = pz_akari_white_sides (grid, clue, sides);
  guint bulbs = 0;

  for (guint i = 0; i < n_sides; i++)
    bulbs += scene->cells[sides[i]].piece == PZ_PIECE_BULB;
  if (bulbs >= wanted)
    scene->cells[clue].standing = bulbs == wanted ? PZ_STANDING_MET : PZ_STANDING_BROKEN;
}

static PzLook
look_of (PzToken drawn, PzToken played)
{
  if (pz_akari_is_clue (drawn))
    return (PzLook){ .ground = PZ_GROUND_WALL,
                     .label = { (char) ('0' + pz_akari_clue_value (drawn)) } };
  if (pz_akari_is_wall (drawn))
    return (PzLook){ .ground = PZ_GROUND_WALL };
  if (played == PZ_AKARI_BULB)
    return (PzLook){ .ground = PZ_GROUND_FLOOR, .piece = PZ_PIECE_BULB };
  if (played == PZ_AKARI_NO_BULB)
    return (PzLook){ .ground = PZ_GROUND_FLOOR, .piece = PZ_PIECE_DOT };
  return (PzLook){ .ground = PZ_GROUND_FLOOR };
}

PzScene *
pz_akari_scene (const PzPuzzle *puzzle, const PzExhibit *exhibit)
{
  const PzGrid *grid = pz_scene_subject (puzzle, exhibit)->grid;
  const PzGrid *answer = exhibit != NULL && exhibit->answer != NULL ? exhibit->answer : grid;
  const gboolean has_bulbs = pz_grid_count (answer, PZ_AKARI_BULB) > 0;
  PzScene *scene = pz_scene_new (grid);

  scene->framed = TRUE;
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    scene->cells[cell] = look_of (grid->cells[cell], answer->cells[cell]);

  for (PzCell cell = 0; has_bulbs && cell < pz_grid_area (grid); cell++)
    if (scene->cells[cell].piece == PZ_PIECE_BULB)
      shine (scene, grid, cell);
    else if (pz_akari_is_clue (grid->cells[cell]))
      react (scene, grid, cell);

  pz_scene_mark (scene, exhibit);
  return scene;
}
