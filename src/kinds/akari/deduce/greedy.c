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
list_best (PzPlayout *playout, PzGreed *greed, guint slack)
{
  greed->n_best = greed->bar = 0;
  for (guint i = 0; i < playout->n_cells; i++)
    if (pz_pencil_marks_is_open (playout->pencil, playout->cells[i]))
      {
        const guint light = count_light (playout->pencil, playout->cells[i]);

        if (light > greed->bar + slack)
          {
            greed->bar = light - slack;
            greed->n_best = slack > 0 ? greed->n_best : 0;
          }
        if (light >= greed->bar)
          greed->best[greed->n_best++] = playout->cells[i];
      }
}

/* Moves a random one of the best cells from @place on to that place. FALSE if there is none. */
static gboolean
draw_best (PzPlayout *playout, PzGreed *greed, guint place)
{
  while (place < greed->n_best)
    {
      PzCell *drawn = &greed->best[pz_rng_between (&playout->rng, place, greed->n_best - 1)];
      const PzCell cell = *drawn;

      if (pz_pencil_marks_is_open (playout->pencil, cell)
          && count_light (playout->pencil, cell) >= greed->bar)
        {
          *drawn = greed->best[place];
          greed->best[place] = cell;
          return TRUE;
        }
      *drawn = greed->best[--greed->n_best];
    }
  return FALSE;
}

/* While bulbs are only added, no cell gains light: so the list lasts until it is used up. */
static PzCell
draw_first (PzPlayout *playout, PzGreed *greed, guint slack)
{
  if (playout->retreats != greed->retreats)
    playout->pencil->work += playout->n_cells / CELLS_PER_MARK;
  if (playout->n_choices == 0 || playout->retreats != greed->retreats)
    greed->n_best = 0;
  greed->retreats = playout->retreats;

  while (!draw_best (playout, greed, 0))
    list_best (playout, greed, slack);
  return greed->best[0];
}

PzCell
pz_choose_greedily (PzPlayout *playout, gpointer greed)
{
  return draw_first (playout, greed, 0);
}

PzCell
pz_choose_looking_ahead (PzPlayout *playout, gpointer data)
{
  PzGreed *greed = data;
  PzPencilMarks *pencil = playout->pencil;
  const guint n_marks = pencil->n_marks;
  const guint n_bulbs = pencil->n_bulbs;
  PzCell choice = draw_first (playout, greed, SLACK);
  guint best_cells = 0;
  guint best_bulbs = 1;

  for (guint i = 0; i < CANDIDATES && (i == 0 || draw_best (playout, greed, i)); i++)
    {
      if (pz_pencil_marks_try (pencil, greed->best[i], PZ_AKARI_BULB)
          && (pencil->n_marks - n_marks) * best_bulbs > best_cells * (pencil->n_bulbs - n_bulbs))
        {
          choice = greed->best[i];
          best_cells = pencil->n_marks - n_marks;
          best_bulbs = pencil->n_bulbs - n_bulbs;
        }
      pz_pencil_marks_erase (pencil, n_marks);
    }
  return choice;
}
