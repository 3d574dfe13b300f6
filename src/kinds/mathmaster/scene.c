#include "kinds/mathmaster/scene.h"

#include <glib/gi18n.h>

#include "kinds/mathmaster/legend.h"
#include "kinds/mathmaster/puzzle.h"
#include "kinds/mathmaster/tiles.h"

PzSceneCell
pz_math_scene_cell (PzBackground background, PzToken token)
{
  PzSceneCell scene_cell = { .background = (guint8) background };

  if (token != PZ_MATH_NO_CELL && token != PZ_MATH_BLANK)
    {
      g_autofree char *label = pz_math_label (token);

      g_strlcpy (scene_cell.label, label, sizeof scene_cell.label);
    }
  return scene_cell;
}

static PzSceneCell
scene_cell_of (PzToken drawn, PzToken answered, gboolean played)
{
  if (drawn == PZ_MATH_NO_CELL)
    return pz_math_scene_cell (played ? PZ_BACKGROUND_NONE : PZ_BACKGROUND_VACANT, drawn);
  if (drawn != PZ_MATH_BLANK)
    return pz_math_scene_cell (pz_math_is_number (drawn) ? PZ_BACKGROUND_GIVEN : PZ_BACKGROUND_SIGN,
                               drawn);
  if (pz_math_is_face (answered))
    return pz_math_scene_cell (played ? PZ_BACKGROUND_TILE : PZ_BACKGROUND_SLOT, answered);
  return pz_math_scene_cell (PZ_BACKGROUND_SLOT, drawn);
}

static void
add_tile (GArray *tray, PzBackground background, PzToken face)
{
  const PzSceneTile tile = { face, pz_math_scene_cell (background, face) };

  g_array_append_val (tray, tile);
}

/* Every tile in order, so that none moves when another is played. Of equal tiles, those that
 * @answer uses come first and lie on @used; the others lie on @spare. */
static GArray *
lay_tray (const PzPuzzle *puzzle, const PzGrid *answer, PzBackground used, PzBackground spare)
{
  g_autoptr (GArray) all = pz_math_tiles_left (puzzle, NULL);
  g_autoptr (GArray) left = pz_math_tiles_left (puzzle, answer);
  GArray *tray = g_array_sized_new (FALSE, FALSE, sizeof (PzSceneTile), all->len);
  guint unmatched = left->len;

  for (guint i = 0; i < all->len; i++)
    add_tile (tray, used, g_array_index (all, PzToken, i));
  for (guint i = tray->len; i-- > 0 && unmatched > 0;)
    {
      PzSceneTile *tile = &g_array_index (tray, PzSceneTile, i);

      if (tile->face == g_array_index (left, PzToken, unmatched - 1))
        {
          tile->scene_cell.background = (guint8) spare;
          unmatched--;
        }
    }
  return tray;
}

static char *
write_banner (const PzMathRules *rules)
{
  static const char *const banners[PZ_MATH_N_RESULTS] = {
    [PZ_MATH_RESULTS_EVEN] = N_ ("Every result is EVEN"),
    [PZ_MATH_RESULTS_ODD] = N_ ("Every result is ODD"),
    [PZ_MATH_RESULTS_PRIME] = N_ ("Every result is PRIME"),
  };

  return rules->results != PZ_MATH_RESULTS_ANY ? g_strdup (_ (banners[rules->results])) : NULL;
}

static char *
write_note (const PzMath *math)
{
  const char *order =
      math->rules.order == PZ_MATH_ORDER_LEFT_TO_RIGHT ? _ ("Work from left to right") : NULL;
  g_autofree char *range = NULL;

  if (math->tray != NULL)
    return g_strdup (order);
  range = g_strdup_printf (_ ("Use numbers from %u to %u"), math->rules.min, math->rules.max);
  return g_strjoin (" · ", range, order, NULL);
}

PzScene *
pz_math_scene (const PzPuzzle *puzzle, const PzOverlay *overlay)
{
  const PzPuzzle *shown = pz_scene_subject (puzzle, overlay);
  const PzMath *math = pz_math (shown);
  const PzGrid *grid = shown->grid;
  const gboolean played = overlay != NULL && overlay->answer != NULL;
  const PzGrid *answer = played ? overlay->answer : shown->solution;
  PzScene *scene = pz_scene_new (grid);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    scene->cells[cell] = scene_cell_of (
        grid->cells[cell], answer != NULL ? answer->cells[cell] : PZ_MATH_BLANK, played);

  /* Without an intended answer, nothing says which tiles are the decoys. */
  if (math->tray != NULL)
    scene->tray = lay_tray (shown, answer, played ? PZ_BACKGROUND_SLOT : PZ_BACKGROUND_TILE,
                            played || (answer == NULL && pz_grid_count (grid, PZ_MATH_BLANK) > 0)
                                ? PZ_BACKGROUND_TILE
                                : PZ_BACKGROUND_DECOY);
  scene->banner = write_banner (&math->rules);
  scene->note = write_note (math);
  scene->legend = pz_math_write_legend (shown);
  pz_scene_mark (scene, overlay);
  return scene;
}
