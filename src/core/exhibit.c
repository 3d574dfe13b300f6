#include "core/exhibit.h"

PzExhibit *
pz_exhibit_new (const char *caption, PzTone tone, const PzGrid *answer, GArray *cells)
{
  PzExhibit *exhibit = g_atomic_rc_box_new0 (PzExhibit);

  exhibit->caption = g_strdup (caption);
  exhibit->tone = tone;
  exhibit->answer = pz_grid_ref (answer);
  exhibit->cells = cells != NULL ? g_array_ref (cells) : NULL;
  return exhibit;
}

PzExhibit *
pz_exhibit_ref (const PzExhibit *exhibit)
{
  return g_atomic_rc_box_acquire ((PzExhibit *) exhibit);
}

static void
clear_exhibit (gpointer data)
{
  PzExhibit *exhibit = data;

  g_free (exhibit->caption);
  g_clear_pointer (&exhibit->puzzle, pz_puzzle_unref);
  pz_grid_unref (exhibit->answer);
  g_clear_pointer (&exhibit->cells, g_array_unref);
  g_clear_pointer (&exhibit->reasons, g_array_unref);
  g_clear_pointer (&exhibit->shaded, g_array_unref);
  g_clear_pointer (&exhibit->tiles, g_array_unref);
}

void
pz_exhibit_unref (PzExhibit *exhibit)
{
  g_atomic_rc_box_release_full (exhibit, clear_exhibit);
}
