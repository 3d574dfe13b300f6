#include "core/scene.h"

#include <glib/gi18n.h>
#include <string.h>

PzScene *
pz_scene_new (const PzGrid *grid)
{
  PzScene *scene = g_malloc0 (sizeof (PzScene) + pz_grid_area (grid) * sizeof (PzSceneCell));

  scene->width = grid->width;
  scene->height = grid->height;
  return scene;
}

void
pz_scene_free (PzScene *scene)
{
  g_free (scene->banner);
  g_free (scene->note);
  g_free (scene->legend);
  g_clear_pointer (&scene->tray, g_array_unref);
  g_free (scene);
}

gboolean
pz_scene_same_cells (const PzScene *a, const PzScene *b)
{
  return a->width == b->width && a->height == b->height && a->framed == b->framed
         && memcmp (a->cells, b->cells, sizeof (PzSceneCell) * a->width * a->height) == 0;
}

static void
mark_scene_cell (PzSceneCell *scene_cell, PzMark mark, PzTone tone)
{
  scene_cell->mark = (guint8) mark;
  scene_cell->tone = (guint8) tone;
}

static void
mark_cells (PzScene *scene, const GArray *cells, PzMark mark, PzTone tone)
{
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    mark_scene_cell (&scene->cells[g_array_index (cells, PzCell, i)], mark, tone);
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
          mark_scene_cell (&tile->scene_cell, PZ_MARK_SUBJECT, tone);
          return;
        }
    }
}

static void
write_notes (PzScene *scene, const GArray *notes)
{
  for (guint i = 0; notes != NULL && i < notes->len; i++)
    {
      const PzNote *note = &g_array_index (notes, PzNote, i);

      scene->cells[note->cell].facts |= (guint8) note->facts;
      if (note->text.text[0] != '\0')
        scene->cells[note->cell].notes[note->slot] = note->text;
    }
}

void
pz_scene_mark (PzScene *scene, const PzOverlay *overlay)
{
  if (overlay == NULL)
    return;

  pz_scene_mark (scene, overlay->beneath);
  write_notes (scene, overlay->notes);
  for (guint i = 0; overlay->shaded != NULL && i < overlay->shaded->len; i++)
    scene->cells[g_array_index (overlay->shaded, PzCell, i)].shaded = TRUE;
  mark_cells (scene, overlay->reasons, PZ_MARK_REASON, PZ_TONE_NEUTRAL);
  mark_cells (scene, overlay->cells, PZ_MARK_SUBJECT, overlay->tone);
  for (guint i = 0; scene->tray != NULL && overlay->tiles != NULL && i < overlay->tiles->len; i++)
    mark_tile (scene->tray, g_array_index (overlay->tiles, PzToken, i), overlay->tone);
}

const PzPuzzle *
pz_scene_subject (const PzPuzzle *puzzle, const PzOverlay *overlay)
{
  return overlay != NULL && overlay->puzzle != NULL ? overlay->puzzle : puzzle;
}

static const char *
describe_floor (const PzSceneCell *scene_cell)
{
  if (scene_cell->piece == PZ_PIECE_BULB)
    return scene_cell->status == PZ_CELL_STATUS_BROKEN ? _ ("Bulb that lights another")
                                                       : _ ("Bulb");
  if (scene_cell->piece == PZ_PIECE_DOT)
    return _ ("No bulb");
  return scene_cell->light > 0 ? _ ("Lit cell") : _ ("White cell");
}

static char *
describe_clue (const PzSceneCell *scene_cell)
{
  if (scene_cell->status == PZ_CELL_STATUS_MET)
    /* Translators: %s is a number from 0 to 4. */
    return g_strdup_printf (_ ("Clue %s, met"), scene_cell->label);
  if (scene_cell->status == PZ_CELL_STATUS_BROKEN)
    /* Translators: %s is a number from 0 to 4. */
    return g_strdup_printf (_ ("Clue %s, exceeded"), scene_cell->label);
  /* Translators: %s is a number from 0 to 4. */
  return g_strdup_printf (_ ("Clue %s"), scene_cell->label);
}

char *
pz_scene_cell_describe (const PzSceneCell *scene_cell)
{
  const gboolean labelled = scene_cell->label[0] != '\0';

  switch (scene_cell->background)
    {
    case PZ_BACKGROUND_NONE:
    case PZ_BACKGROUND_VACANT:
      return g_strdup (_ ("No cell"));
    case PZ_BACKGROUND_FLOOR:
      return g_strdup (describe_floor (scene_cell));
    case PZ_BACKGROUND_WALL:
      return labelled ? describe_clue (scene_cell) : g_strdup (_ ("Wall"));
    case PZ_BACKGROUND_SLOT:
      /* Translators: %s is a number or an operator. */
      return labelled ? g_strdup_printf (_ ("Hidden %s"), scene_cell->label)
                      : g_strdup (_ ("Blank"));
    case PZ_BACKGROUND_TILE:
      /* Translators: %s is a number or an operator. */
      return g_strdup_printf (_ ("Tile %s"), scene_cell->label);
    case PZ_BACKGROUND_DECOY:
      /* Translators: %s is a number or an operator. */
      return g_strdup_printf (_ ("Decoy %s"), scene_cell->label);
    default:
      return g_strdup (scene_cell->label);
    }
}

const char *
pz_scene_cell_describe_facts (const PzSceneCell *scene_cell)
{
  static const struct
  {
    PzFacts fact;
    const char *words;
  } descriptions[] = {
    { PZ_FACT_LOCKED, N_ ("Locked") },
    { PZ_FACT_ALWAYS, N_ ("Forced") },
    { PZ_FACT_NEVER, N_ ("Always empty") },
    { PZ_FACT_ALWAYS_AT_BEST, N_ ("Forced at par") },
    { PZ_FACT_NEVER_AT_BEST, N_ ("Empty at par") },
    { PZ_FACT_SPARE, N_ ("Spare") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (descriptions); i++)
    if (scene_cell->facts & descriptions[i].fact)
      return _ (descriptions[i].words);
  return NULL;
}
