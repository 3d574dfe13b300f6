#include "core/scene.h"

#include <glib/gi18n.h>
#include <string.h>

PzScene *
pz_scene_new (const PzGrid *grid)
{
  PzScene *scene = g_malloc0 (sizeof (PzScene) + pz_grid_area (grid) * sizeof (PzLook));

  scene->width = grid->width;
  scene->height = grid->height;
  return scene;
}

void
pz_scene_free (PzScene *scene)
{
  g_free (scene->banner);
  g_free (scene->note);
  g_clear_pointer (&scene->tray, g_array_unref);
  g_free (scene);
}

gboolean
pz_scene_same_cells (const PzScene *a, const PzScene *b)
{
  return a->width == b->width && a->height == b->height && a->framed == b->framed
         && memcmp (a->cells, b->cells, sizeof (PzLook) * a->width * a->height) == 0;
}

static void
mark_look (PzLook *look, PzMark mark, PzTone tone)
{
  look->mark = (guint8) mark;
  look->tone = (guint8) tone;
}

static void
mark_cells (PzScene *scene, const GArray *cells, PzMark mark, PzTone tone)
{
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    mark_look (&scene->cells[g_array_index (cells, PzCell, i)], mark, tone);
}

/* One tile stands for its face: the last, which is the spare one where there are several. */
static void
mark_tile (GArray *tray, PzToken face, PzTone tone)
{
  for (guint i = tray->len; i-- > 0;)
    {
      PzSceneTile *tile = &g_array_index (tray, PzSceneTile, i);

      if (tile->face == face)
        {
          mark_look (&tile->look, PZ_MARK_SUBJECT, tone);
          return;
        }
    }
}

void
pz_scene_mark (PzScene *scene, const PzExhibit *exhibit)
{
  if (exhibit == NULL)
    return;

  for (guint i = 0; exhibit->shaded != NULL && i < exhibit->shaded->len; i++)
    scene->cells[g_array_index (exhibit->shaded, PzCell, i)].shaded = TRUE;
  mark_cells (scene, exhibit->reasons, PZ_MARK_REASON, PZ_TONE_NEUTRAL);
  mark_cells (scene, exhibit->cells, PZ_MARK_SUBJECT, exhibit->tone);
  for (guint i = 0; scene->tray != NULL && exhibit->tiles != NULL && i < exhibit->tiles->len; i++)
    mark_tile (scene->tray, g_array_index (exhibit->tiles, PzToken, i), exhibit->tone);
}

const PzPuzzle *
pz_scene_subject (const PzPuzzle *puzzle, const PzExhibit *exhibit)
{
  return exhibit != NULL && exhibit->puzzle != NULL ? exhibit->puzzle : puzzle;
}

static const char *
describe_floor (const PzLook *look)
{
  if (look->piece == PZ_PIECE_BULB)
    return look->standing == PZ_STANDING_BROKEN ? _ ("Bulb that lights another") : _ ("Bulb");
  if (look->piece == PZ_PIECE_DOT)
    return _ ("No bulb");
  return look->light > 0 ? _ ("Lit cell") : _ ("White cell");
}

static char *
describe_clue (const PzLook *look)
{
  if (look->standing == PZ_STANDING_MET)
    /* Translators: %s is a number from 0 to 4. */
    return g_strdup_printf (_ ("Clue %s, met"), look->label);
  if (look->standing == PZ_STANDING_BROKEN)
    /* Translators: %s is a number from 0 to 4. */
    return g_strdup_printf (_ ("Clue %s, exceeded"), look->label);
  /* Translators: %s is a number from 0 to 4. */
  return g_strdup_printf (_ ("Clue %s"), look->label);
}

char *
pz_look_describe (const PzLook *look)
{
  const gboolean labelled = look->label[0] != '\0';

  switch (look->ground)
    {
    case PZ_GROUND_NONE:
    case PZ_GROUND_VACANT:
      return g_strdup (_ ("No cell"));
    case PZ_GROUND_FLOOR:
      return g_strdup (describe_floor (look));
    case PZ_GROUND_WALL:
      return labelled ? describe_clue (look) : g_strdup (_ ("Wall"));
    case PZ_GROUND_SLOT:
      /* Translators: %s is a number or an operator. */
      return labelled ? g_strdup_printf (_ ("Hidden %s"), look->label) : g_strdup (_ ("Blank"));
    case PZ_GROUND_TILE:
      /* Translators: %s is a number or an operator. */
      return g_strdup_printf (_ ("Tile %s"), look->label);
    case PZ_GROUND_DECOY:
      /* Translators: %s is a number or an operator. */
      return g_strdup_printf (_ ("Decoy %s"), look->label);
    default:
      return g_strdup (look->label);
    }
}
