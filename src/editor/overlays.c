#include "editor/overlays.h"

#include <glib/gi18n.h>

PzOverlay *
pz_overlay_for_finding (const PzFinding *finding)
{
  PzOverlay *overlay;

  if (finding->overlays->len > 0)
    return pz_overlay_ref (g_ptr_array_index (finding->overlays, finding->overlays->len > 1));

  overlay = pz_overlay_new (pz_finding_code_title (finding->code),
                            pz_finding_code_tone (finding->code), NULL, finding->cells);
  overlay->tiles = g_array_ref (finding->tiles);
  return overlay;
}

PzOverlay *
pz_overlay_for_fix (const PzFix *fix)
{
  g_autofree char *caption = g_strdup_printf (_ ("Preview: %s"), fix->summary);
  PzOverlay *overlay = pz_overlay_new (caption, PZ_TONE_GOOD, NULL, fix->cells);

  overlay->puzzle = pz_puzzle_ref (fix->puzzle);
  return overlay;
}

static void
play_steps (PzGrid *position, const GPtrArray *steps, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      const PzStep *step = g_ptr_array_index (steps, i);

      for (guint m = 0; m < step->moves->len; m++)
        {
          const PzMove *move = &g_array_index (step->moves, PzMove, m);

          position->cells[move->cell] = move->token;
        }
    }
}

static PzOverlay *
show_moves (const PzStep *step, PzTone tone, const PzGrid *position)
{
  g_autoptr (GArray) cells = pz_cells_new ();
  PzOverlay *overlay;

  for (guint i = 0; i < step->moves->len; i++)
    g_array_append_val (cells, g_array_index (step->moves, PzMove, i).cell);

  /* A contradiction makes no move: what it breaks is the thing to look at. */
  overlay = pz_overlay_new (step->sentence, tone, position, cells->len > 0 ? cells : step->reasons);
  if (cells->len > 0)
    overlay->reasons = g_array_ref (step->reasons);
  return overlay;
}

PzOverlay *
pz_overlay_for_step (const PzPuzzle *puzzle, const PzPath *path, guint index)
{
  g_autoptr (PzGrid) position = pz_grid_copy (puzzle->grid);
  PzOverlay *end;

  play_steps (position, path->steps, MIN (index + 1, path->steps->len));
  if (index < path->steps->len)
    return show_moves (g_ptr_array_index (path->steps, index), PZ_TONE_NEUTRAL, position);
  if (path->open->len == 0)
    return pz_overlay_new (_ ("Solved."), PZ_TONE_GOOD, position, NULL);

  end = pz_overlay_new (_ ("Nothing more is forced. The shaded cells are still open."),
                        PZ_TONE_NEUTRAL, position, NULL);
  end->shaded = g_array_ref (path->open);
  return end;
}

PzOverlay *
pz_overlay_for_link (const PzPuzzle *puzzle, const PzPath *path, guint index, guint link)
{
  const GPtrArray *chain = ((const PzStep *) g_ptr_array_index (path->steps, index))->chain;
  g_autoptr (PzGrid) position = pz_grid_copy (puzzle->grid);

  play_steps (position, path->steps, index);
  play_steps (position, chain, link + 1);
  return show_moves (g_ptr_array_index (chain, link),
                     link + 1 == chain->len ? PZ_TONE_ERROR : PZ_TONE_WARNING, position);
}

PzOverlay *
pz_overlay_for_contradiction (const PzReport *report)
{
  const PzFinding *finding =
      report != NULL ? pz_report_find (report, &pz_finding_no_solution) : NULL;

  return finding != NULL ? pz_overlay_new (NULL, PZ_TONE_ERROR, NULL, finding->cells) : NULL;
}
