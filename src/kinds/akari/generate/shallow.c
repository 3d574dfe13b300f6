#include "kinds/akari/generate/shallow.h"

#include "kinds/akari/deduce/rounds.h"

#define MOST_GUESSES 5

/* Whether a bulb in @cell starves a clue or a cell, by its light or through the clues it fills. */
static gboolean
starves_at_once (PzNotebook *notebook, PzCell cell)
{
  const PzSquare *square = &notebook->squares[cell];
  const guint before = notebook->n_marks;
  gboolean starves;

  pz_notebook_write (notebook, cell, PZ_AKARI_BULB, PZ_CELL_NONE);
  for (guint i = 0; i < square->n_beside; i++)
    {
      const PzSquare *clue = &notebook->squares[square->beside[i]];

      for (guint side = 0; side < clue->n_beside && clue->lacking == 0; side++)
        if (pz_notebook_is_open (notebook, clue->beside[side]))
          pz_notebook_write (notebook, clue->beside[side], PZ_AKARI_NO_BULB, square->beside[i]);
    }
  starves = pz_notebook_find_starved (notebook, before) != PZ_CELL_NONE;
  pz_notebook_rub_out (notebook, before);
  return starves;
}

static void
rule_out_all (PzNotebook *notebook)
{
  guint before;

  do
    {
      before = notebook->n_marks;
      for (PzCell cell = 0; cell < pz_grid_area (notebook->position); cell++)
        if (pz_notebook_is_open (notebook, cell) && starves_at_once (notebook, cell))
          pz_notebook_try (notebook, cell, PZ_AKARI_NO_BULB);
    }
  while (notebook->n_marks > before);
}

static guint
count_dark_in_sight (const PzNotebook *notebook, PzCell cell)
{
  guint dark = 0;

  for (guint way = 0; way < 2; way++)
    {
      const PzCorridor *corridor = notebook->squares[cell].corridors[way];

      for (PzCell seen = corridor->first; seen < corridor->end; seen += corridor->stride)
        dark += pz_notebook_is_dark (notebook, seen);
    }
  return dark;
}

/* The open cell that would light the most; of equals the first, column by column. */
static PzCell
choose_guess (const PzNotebook *notebook)
{
  const PzGrid *grid = notebook->position;
  PzCell best = PZ_CELL_NONE;
  guint most = 0;

  for (guint column = 0; column < grid->width; column++)
    for (PzCell cell = column; cell < pz_grid_area (grid); cell += grid->width)
      if (pz_notebook_is_open (notebook, cell) && count_dark_in_sight (notebook, cell) > most)
        {
          best = cell;
          most = count_dark_in_sight (notebook, cell);
        }
  return best;
}

/* The search tries each guess both ways, so only the right way needs to be followed. */
gboolean
pz_akari_is_shallow (const PzGrid *grid)
{
  g_autoptr (PzNotebook) notebook = pz_notebook_new (grid);
  g_autoptr (PzGrid) solution = NULL;

  pz_akari_solve_within (notebook, PZ_GRADE_EXPERT);
  solution = pz_grid_copy (notebook->position);

  pz_notebook_rub_out (notebook, 0);
  pz_notebook_settle (notebook);
  rule_out_all (notebook);
  for (guint i = 0; i < MOST_GUESSES && pz_notebook_count_open (notebook) > 0; i++)
    {
      const PzCell cell = choose_guess (notebook);

      pz_notebook_try (notebook, cell, solution->cells[cell]);
      rule_out_all (notebook);
    }
  return pz_notebook_count_open (notebook) == 0;
}
