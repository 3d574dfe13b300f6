#include "kinds/akari/deduce/greedy.h"

/* A player who looks ahead weighs so many cells, which light up to so many fewer than the best. */
#define CANDIDATES 4
#define SLACK 1

/* Counting a cell's light costs about as much as a mark, but only a retreat has to pay for it. */
#define CELLS_PER_MARK 4

/* Both runs of an open cell are unlit, so a cell in one is dark unless the run across it is lit. */
static guint
count_light (const PzPencilMarks *pencil, PzCell cell)
{
  guint dark = 0;

  for (guint way = 0; way < 2; way++)
    {
      const PzAkariRun *run = pencil->cells[cell].runs[way];

      for (PzCell seen = run->first; seen < run->end; seen += run->stride)
        dark += !pencil->cells[seen].runs[!way]->lit;
    }
  return dark - 1;
}

static void
list_best (PzPlayout *playout, PzBestCells *best, guint slack)
{
  best->count = best->bar = 0;
  for (guint i = 0; i < playout->n_cells; i++)
    if (pz_pencil_marks_is_open (playout->pencil, playout->cells[i]))
      {
        const guint light = count_light (playout->pencil, playout->cells[i]);

        if (light > best->bar + slack)
          {
            best->bar = light - slack;
            best->count = slack > 0 ? best->count : 0;
          }
        if (light >= best->bar)
          best->cells[best->count++] = playout->cells[i];
      }
}

/* Moves a random one of the best cells from @place on to that place. FALSE if there is none. */
static gboolean
draw_best (PzPlayout *playout, PzBestCells *best, guint place)
{
  while (place < best->count)
    {
      PzCell *drawn = &best->cells[pz_rng_between (&playout->rng, place, best->count - 1)];
      const PzCell cell = *drawn;

      if (pz_pencil_marks_is_open (playout->pencil, cell)
          && count_light (playout->pencil, cell) >= best->bar)
        {
          *drawn = best->cells[place];
          best->cells[place] = cell;
          return TRUE;
        }
      *drawn = best->cells[--best->count];
    }
  return FALSE;
}

/* While bulbs are only added, no cell gains light: so the list lasts until it is used up. */
static PzCell
draw_first (PzPlayout *playout, PzBestCells *best, guint slack)
{
  if (playout->retreats != best->retreats)
    playout->pencil->work += playout->n_cells / CELLS_PER_MARK;
  if (playout->n_choices == 0 || playout->retreats != best->retreats)
    best->count = 0;
  best->retreats = playout->retreats;

  while (!draw_best (playout, best, 0))
    list_best (playout, best, slack);
  return best->cells[0];
}

PzCell
pz_choose_greedily (PzPlayout *playout, gpointer best)
{
  return draw_first (playout, best, 0);
}

PzCell
pz_choose_looking_ahead (PzPlayout *playout, gpointer data)
{
  PzBestCells *best = data;
  PzPencilMarks *pencil = playout->pencil;
  const guint n_marks = pencil->n_marks;
  const guint n_bulbs = pencil->n_bulbs;
  PzCell choice = draw_first (playout, best, SLACK);
  guint best_cells = 0;
  guint best_bulbs = 1;

  for (guint i = 0; i < CANDIDATES && (i == 0 || draw_best (playout, best, i)); i++)
    {
      if (pz_pencil_marks_try (pencil, best->cells[i], PZ_AKARI_BULB)
          && (pencil->n_marks - n_marks) * best_bulbs > best_cells * (pencil->n_bulbs - n_bulbs))
        {
          choice = best->cells[i];
          best_cells = pencil->n_marks - n_marks;
          best_bulbs = pencil->n_bulbs - n_bulbs;
        }
      pz_pencil_marks_erase (pencil, n_marks);
    }
  return choice;
}

PzCell
pz_pencil_marks_find_brightest (const PzPencilMarks *pencil, PzAkariScan scan)
{
  const PzGrid *grid = pencil->position;
  PzCell brightest = PZ_CELL_NONE;
  guint most = 0;

  for (guint i = 0; i < pz_grid_area (grid); i++)
    {
      const PzCell cell = scan == PZ_AKARI_SCAN_COLUMNS
                              ? pz_grid_cell (grid, i % grid->height, i / grid->height)
                          : scan == PZ_AKARI_SCAN_ROWS ? i
                                                       : pz_grid_area (grid) - 1 - i;
      const guint light = pz_pencil_marks_is_open (pencil, cell) ? count_light (pencil, cell) : 0;

      if (light > most)
        {
          brightest = cell;
          most = light;
        }
    }
  return brightest;
}
