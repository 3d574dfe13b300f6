#include "core/overlay.h"

static GArray *
share (GArray *array)
{
  return array != NULL ? g_array_ref (array) : NULL;
}

PzOverlay *
pz_overlay_new (const char *caption, PzTone tone, const PzGrid *answer, GArray *cells)
{
  PzOverlay *overlay = g_atomic_rc_box_new0 (PzOverlay);

  overlay->caption = g_strdup (caption);
  overlay->tone = tone;
  overlay->answer = pz_grid_ref (answer);
  overlay->cells = share (cells);
  return overlay;
}

PzOverlay *
pz_overlay_new_at (const char *caption, PzTone tone, const PzGrid *answer, PzCell cell)
{
  g_autoptr (GArray) cells = pz_cells_new ();

  return pz_overlay_new (caption, tone, answer, g_array_append_val (cells, cell));
}

PzOverlay *
pz_overlay_compose (const PzOverlay *top, const PzOverlay *beneath)
{
  const PzPuzzle *puzzle;
  PzOverlay *both;

  if (top == NULL && beneath == NULL)
    return NULL;
  if (top == NULL || beneath == NULL)
    return pz_overlay_ref (top != NULL ? top : beneath);

  puzzle = top->puzzle != NULL ? top->puzzle : beneath->puzzle;
  both = pz_overlay_new (top->caption != NULL ? top->caption : beneath->caption, top->tone,
                         top->answer != NULL ? top->answer : beneath->answer, top->cells);
  both->puzzle = puzzle != NULL ? pz_puzzle_ref (puzzle) : NULL;
  both->reasons = share (top->reasons);
  both->shaded = share (top->shaded);
  both->tiles = share (top->tiles);
  both->notes = share (top->notes);
  both->beneath = pz_overlay_compose (top->beneath, beneath);
  return both;
}

PzOverlay *
pz_overlay_ref (const PzOverlay *overlay)
{
  return g_atomic_rc_box_acquire ((PzOverlay *) overlay);
}

static void
clear_overlay (gpointer data)
{
  PzOverlay *overlay = data;

  g_free (overlay->caption);
  g_clear_pointer (&overlay->puzzle, pz_puzzle_unref);
  pz_grid_unref (overlay->answer);
  g_clear_pointer (&overlay->cells, g_array_unref);
  g_clear_pointer (&overlay->reasons, g_array_unref);
  g_clear_pointer (&overlay->shaded, g_array_unref);
  g_clear_pointer (&overlay->tiles, g_array_unref);
  g_clear_pointer (&overlay->notes, g_array_unref);
  g_clear_pointer (&overlay->beneath, pz_overlay_unref);
}

void
pz_overlay_unref (PzOverlay *overlay)
{
  g_atomic_rc_box_release_full (overlay, clear_overlay);
}
