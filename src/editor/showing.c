#include "editor/showing.h"

#include <glib/gi18n.h>

PzExhibit *
pz_show_finding (const PzFinding *finding)
{
  PzExhibit *exhibit;

  if (finding->exhibits->len > 0)
    return pz_exhibit_ref (g_ptr_array_index (finding->exhibits, finding->exhibits->len > 1));

  exhibit = pz_exhibit_new (pz_finding_code_title (finding->code),
                            pz_finding_code_tone (finding->code), NULL, finding->cells);
  exhibit->tiles = g_array_ref (finding->tiles);
  return exhibit;
}

PzExhibit *
pz_show_fix (const PzFix *fix)
{
  g_autofree char *caption = g_strdup_printf (_ ("Preview: %s"), fix->summary);
  PzExhibit *exhibit = pz_exhibit_new (caption, PZ_TONE_GOOD, NULL, fix->cells);

  exhibit->puzzle = pz_puzzle_ref (fix->puzzle);
  return exhibit;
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

static PzExhibit *
show_moves (const PzStep *step, PzTone tone, const PzGrid *position)
{
  g_autoptr (GArray) cells = pz_cells_new ();
  PzExhibit *exhibit;

  for (guint i = 0; i < step->moves->len; i++)
    g_array_append_val (cells, g_array_index (step->moves, PzMove, i).cell);

  /* A contradiction makes no move: what it breaks is the thing to look at. */
  exhibit = pz_exhibit_new (step->sentence, tone, position, cells->len > 0 ? cells : step->reasons);
  if (cells->len > 0)
    exhibit->reasons = g_array_ref (step->reasons);
  return exhibit;
}

PzExhibit *
pz_show_step (const PzPuzzle *puzzle, const PzPath *path, guint index)
{
  g_autoptr (PzGrid) position = pz_grid_copy (puzzle->grid);
  PzExhibit *end;

  play_steps (position, path->steps, MIN (index + 1, path->steps->len));
  if (index < path->steps->len)
    return show_moves (g_ptr_array_index (path->steps, index), PZ_TONE_NEUTRAL, position);
  if (path->open->len == 0)
    return pz_exhibit_new (_ ("Solved."), PZ_TONE_GOOD, position, NULL);

  end = pz_exhibit_new (_ ("Nothing more is forced. The shaded cells are still open."),
                        PZ_TONE_NEUTRAL, position, NULL);
  end->shaded = g_array_ref (path->open);
  return end;
}

PzExhibit *
pz_show_link (const PzPuzzle *puzzle, const PzPath *path, guint index, guint link)
{
  const GPtrArray *chain = ((const PzStep *) g_ptr_array_index (path->steps, index))->chain;
  g_autoptr (PzGrid) position = pz_grid_copy (puzzle->grid);

  play_steps (position, path->steps, index);
  play_steps (position, chain, link + 1);
  return show_moves (g_ptr_array_index (chain, link),
                     link + 1 == chain->len ? PZ_TONE_ERROR : PZ_TONE_WARNING, position);
}

void
pz_mark_contradiction (PzExhibit *exhibit, const PzReport *report)
{
  const PzFinding *finding =
      report != NULL ? pz_report_find (report, PZ_FINDING_NO_SOLUTION) : NULL;

  if (finding == NULL || exhibit->cells != NULL)
    return;
  exhibit->cells = g_array_ref (finding->cells);
  exhibit->tone = PZ_TONE_ERROR;
}
