#include "core/scene.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/puzzle.h"

/* Light fades along a run, but never to darkness. */
static void
cast_ray (PzScene *scene, const PzGrid *grid, PzCell bulb, int down, int right)
{
  guint8 light = PZ_FULL_LIGHT;

  for (PzCell cell = pz_grid_step (grid, bulb, down, right);
       cell != PZ_CELL_NONE && scene->cells[cell].background == PZ_BACKGROUND_FLOOR;
       cell = pz_grid_step (grid, cell, down, right))
    {
      PzSceneCell *scene_cell = &scene->cells[cell];

      if (scene_cell->piece == PZ_PIECE_BULB)
        {
          scene_cell->status = PZ_CELL_STATUS_BROKEN;
          return;
        }
      if (light > 1)
        light--;
      scene_cell->light = MAX (scene_cell->light, light);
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
judge_clue (PzScene *scene, const PzGrid *grid, PzCell clue)
{
  const guint wanted = pz_akari_clue_value (grid->cells[clue]);
  PzCell sides[4];
  const guint n_sides = pz_akari_white_sides (grid, clue, sides);
  guint bulbs = 0;

  for (guint i = 0; i < n_sides; i++)
    bulbs += scene->cells[sides[i]].piece == PZ_PIECE_BULB;
  if (bulbs >= wanted)
    scene->cells[clue].status = bulbs == wanted ? PZ_CELL_STATUS_MET : PZ_CELL_STATUS_BROKEN;
}

static PzSceneCell
scene_cell_of (PzToken drawn, PzToken played)
{
  if (pz_akari_is_clue (drawn))
    return (PzSceneCell){ .background = PZ_BACKGROUND_WALL,
                          .label = { (char) ('0' + pz_akari_clue_value (drawn)) } };
  if (pz_akari_is_wall (drawn))
    return (PzSceneCell){ .background = PZ_BACKGROUND_WALL };
  if (played == PZ_AKARI_BULB)
    return (PzSceneCell){ .background = PZ_BACKGROUND_FLOOR, .piece = PZ_PIECE_BULB };
  if (played == PZ_AKARI_NO_BULB)
    return (PzSceneCell){ .background = PZ_BACKGROUND_FLOOR, .piece = PZ_PIECE_DOT };
  return (PzSceneCell){ .background = PZ_BACKGROUND_FLOOR };
}

PzScene *
pz_akari_scene (const PzPuzzle *puzzle, const PzOverlay *overlay)
{
  const PzGrid *grid = pz_scene_subject (puzzle, overlay)->grid;
  const PzGrid *answer = overlay != NULL && overlay->answer != NULL ? overlay->answer : grid;
  const gboolean has_bulbs = pz_grid_count (answer, PZ_AKARI_BULB) > 0;
  PzScene *scene = pz_scene_new (grid);

  scene->framed = TRUE;
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    scene->cells[cell] = scene_cell_of (grid->cells[cell], answer->cells[cell]);

  for (PzCell cell = 0; has_bulbs && cell < pz_grid_area (grid); cell++)
    if (scene->cells[cell].piece == PZ_PIECE_BULB)
      shine (scene, grid, cell);
    else if (pz_akari_is_clue (grid->cells[cell]))
      judge_clue (scene, grid, cell);

  pz_scene_mark (scene, overlay);
  return scene;
}
