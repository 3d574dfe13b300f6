#include "core/overlay.h"

PzOverlay *
pz_overlay_new (const char *caption, PzTone tone, const PzGrid *answer, GArray *cells)
{
  PzOverlay *overlay = g_atomic_rc_box_new0 (PzOverlay);

  overlay->caption = g_strdup (caption);
  overlay->tone = tone;
  overlay->answer = pz_grid_ref (answer);
  overlay->cells = cells != NULL ? g_array_ref (cells) : NULL;
  return overlay;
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
}

void
pz_overlay_unref (PzOverlay *overlay)
{
  g_atomic_rc_box_release_full (overlay, clear_overlay);
}
