#include "kinds/akari/runs.h"

/* Adds the runs of one whole row or column, and notes each cell's in @run_of. */
static void
split_line (PzRuns *runs, const PzGrid *grid, PzRun line, guint *run_of)
{
  gboolean after_wall = TRUE;

  for (guint i = 0; i < line.length; i++)
    {
      const PzCell cell = pz_run_cell (&line, i);
      const gboolean is_wall = pz_akari_is_wall (grid->cells[cell]);

      if (!is_wall && after_wall)
        runs->all[runs->count++] = (PzRun){ .first = cell, .stride = line.stride };
      if (!is_wall)
        runs->all[runs->count - 1].length++;
      run_of[cell] = is_wall ? PZ_RUN_NONE : runs->count - 1;
      after_wall = is_wall;
    }
}

PzRuns *
pz_runs_new (const PzGrid *grid)
{
  const guint area = pz_grid_area (grid);
  PzRuns *runs = g_new0 (PzRuns, 1);

  /* At most every other cell of a line starts a run. */
  runs->all = g_new (PzRun, area + grid->width + grid->height);
  runs->across = g_new (guint, area);
  runs->down = g_new (guint, area);

  for (guint row = 0; row < grid->height; row++)
    split_line (runs, grid, (PzRun){ row * grid->width, 1, grid->width }, runs->across);
  runs->n_across = runs->count;
  for (guint column = 0; column < grid->width; column++)
    split_line (runs, grid, (PzRun){ column, grid->width, grid->height }, runs->down);
  return runs;
}

void
pz_runs_free (PzRuns *runs)
{
  g_free (runs->all);
  g_free (runs->across);
  g_free (runs->down);
  g_free (runs);
}
