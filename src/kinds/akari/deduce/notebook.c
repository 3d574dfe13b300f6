#include "kinds/akari/deduce/notebook.h"

#include "kinds/akari/runs.h"

static void
lay_corridors (PzNotebook *notebook, const PzGrid *grid)
{
  g_autoptr (PzRuns) runs = pz_runs_new (grid);

  notebook->corridors = g_new (PzCorridor, runs->count);
  for (guint index = 0; index < runs->count; index++)
    {
      const PzRun *run = &runs->all[index];
      PzCorridor *corridor = &notebook->corridors[index];

      *corridor =
          (PzCorridor){ run->first, pz_run_cell (run, run->length), run->stride, run->length };
      for (guint i = 0; i < run->length; i++)
        notebook->squares[pz_run_cell (run, i)].corridors[index >= runs->n_across] = corridor;
    }
}

PzNotebook *
pz_notebook_new (const PzGrid *grid)
{
  PzNotebook *notebook = g_new0 (PzNotebook, 1);

  notebook->position = pz_grid_copy (grid);
  notebook->squares = g_new0 (PzSquare, pz_grid_area (grid));
  notebook->marks = g_new (PzMark, pz_grid_area (grid));
  lay_corridors (notebook, grid);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      PzSquare *square = &notebook->squares[cell];

      if (pz_akari_is_wall (grid->cells[cell]))
        square->n_beside = pz_akari_white_sides (grid, cell, square->beside);
      else
        notebook->n_white++;
    }
  pz_notebook_restart (notebook, grid);
  return notebook;
}

void
pz_notebook_free (PzNotebook *notebook)
{
  pz_grid_unref (notebook->position);
  g_free (notebook->squares);
  g_free (notebook->corridors);
  g_free (notebook->marks);
  g_free (notebook);
}

static void
introduce_clue (PzNotebook *notebook, PzCell cell)
{
  PzSquare *clue = &notebook->squares[cell];

  clue->lacking = (int) pz_akari_clue_value (pz_notebook_token (notebook, cell));
  clue->free = (int) clue->n_beside;
  for (guint i = 0; i < clue->n_beside; i++)
    {
      PzSquare *side = &notebook->squares[clue->beside[i]];

      side->beside[side->n_beside++] = cell;
    }
}

void
pz_notebook_restart (PzNotebook *notebook, const PzGrid *grid)
{
  const guint area = pz_grid_area (grid);

  pz_notebook_rub_out (notebook, 0);
  for (PzCell cell = 0; cell < area; cell++)
    if (pz_akari_is_wall (grid->cells[cell]))
      notebook->position->cells[cell] = grid->cells[cell];
    else
      notebook->squares[cell].n_beside = 0;

  for (PzCell cell = 0; cell < area; cell++)
    if (pz_notebook_is_clue (notebook, cell))
      introduce_clue (notebook, cell);
}

/* Keeps the counts around @cell in step: @change is 1 as it is decided and -1 as it is undone. */
static inline void
count_mark (PzNotebook *notebook, PzCell cell, int change)
{
  const PzSquare *square = &notebook->squares[cell];
  const gboolean bulb = pz_notebook_token (notebook, cell) == PZ_AKARI_BULB;

  square->corridors[0]->open -= change;
  square->corridors[1]->open -= change;
  for (guint i = 0; i < square->n_beside; i++)
    {
      PzSquare *clue = &notebook->squares[square->beside[i]];

      clue->free -= change;
      clue->lacking -= bulb * change;
    }
  if (bulb)
    {
      square->corridors[0]->lit = square->corridors[1]->lit = change > 0;
      notebook->n_bulbs += change;
    }
}

static inline void
add_mark (PzNotebook *notebook, PzCell cell, PzToken token, PzCell cause)
{
  notebook->position->cells[cell] = token;
  notebook->squares[cell].written = notebook->n_marks;
  notebook->marks[notebook->n_marks++] = (PzMark){ cell, cause };
  notebook->work++;
  count_mark (notebook, cell, 1);
}

static inline void
shine_along (PzNotebook *notebook, const PzCorridor *corridor, PzCell bulb)
{
  for (PzCell cell = corridor->first; corridor->open > 0; cell += corridor->stride)
    if (pz_notebook_is_open (notebook, cell))
      add_mark (notebook, cell, PZ_AKARI_NO_BULB, bulb);
}

void
pz_notebook_write (PzNotebook *notebook, PzCell cell, PzToken token, PzCell cause)
{
  add_mark (notebook, cell, token, cause);
  for (guint way = 0; way < 2 && token == PZ_AKARI_BULB; way++)
    shine_along (notebook, notebook->squares[cell].corridors[way], cell);
}

void
pz_notebook_rub_out (PzNotebook *notebook, guint n_marks)
{
  while (notebook->n_marks > n_marks)
    {
      const PzCell cell = notebook->marks[--notebook->n_marks].cell;

      count_mark (notebook, cell, -1);
      notebook->position->cells[cell] = PZ_AKARI_WHITE;
    }
}

PzCell
pz_notebook_first_source (const PzNotebook *notebook, PzCell cell)
{
  PzCorridor *const *corridors = notebook->squares[cell].corridors;
  const PzCorridor *corridor = corridors[corridors[0]->open > 0 ? 0 : 1];

  for (PzCell source = corridor->first; source < corridor->end; source += corridor->stride)
    if (pz_notebook_is_open (notebook, source))
      return source;
  return PZ_CELL_NONE;
}

/* Generating spends most of its time in the next three functions, and mostly nothing follows. So
 * each tests for that first, with | and &, which make one branch to predict out of several. */
static inline gboolean
follow_clue (PzNotebook *notebook, PzCell cell)
{
  const PzSquare *clue = &notebook->squares[cell];
  const gboolean has_choice = (clue->lacking > 0) & (clue->lacking < clue->free);
  const gboolean is_done = (clue->lacking == 0) & (clue->free == 0);
  PzToken forced;

  if (has_choice | is_done)
    return TRUE;
  if (clue->lacking < 0 || clue->lacking > clue->free)
    {
      notebook->broken = cell;
      return FALSE;
    }

  /* No two sides of a wall see each other, so all of them can take a bulb. */
  forced = pz_notebook_clue_forces (notebook, cell);
  for (guint i = 0; i < clue->n_beside; i++)
    if (pz_notebook_is_open (notebook, clue->beside[i]))
      pz_notebook_write (notebook, clue->beside[i], forced, cell);
  return TRUE;
}

static inline gboolean
follow_cell (PzNotebook *notebook, PzCell cell)
{
  PzCorridor *const *corridors = notebook->squares[cell].corridors;

  if (corridors[0] == NULL
      || (corridors[0]->lit | corridors[1]->lit | (pz_notebook_count_sources (notebook, cell) > 1)))
    return TRUE;

  if (pz_notebook_count_sources (notebook, cell) == 0)
    {
      notebook->broken = cell;
      return FALSE;
    }
  pz_notebook_write (notebook, pz_notebook_first_source (notebook, cell), PZ_AKARI_BULB, cell);
  return TRUE;
}

/* While two of its cells are undecided, every cell of a corridor has two sources. */
static inline gboolean
follow_corridor (PzNotebook *notebook, const PzCorridor *corridor)
{
  if ((corridor->open > 1) | corridor->lit)
    return TRUE;
  for (PzCell cell = corridor->first; cell < corridor->end && !corridor->lit;
       cell += corridor->stride)
    if (!follow_cell (notebook, cell))
      return FALSE;
  return TRUE;
}

gboolean
pz_notebook_follow (PzNotebook *notebook, guint since)
{
  for (guint next = since; next < notebook->n_marks; next++)
    {
      const PzSquare *square = &notebook->squares[notebook->marks[next].cell];

      for (guint i = 0; i < square->n_beside; i++)
        if (!follow_clue (notebook, square->beside[i]))
          return FALSE;
      if (!follow_corridor (notebook, square->corridors[0])
          || !follow_corridor (notebook, square->corridors[1]))
        return FALSE;
    }
  return TRUE;
}

gboolean
pz_notebook_settle (PzNotebook *notebook)
{
  const guint area = pz_grid_area (notebook->position);
  const guint since = notebook->n_marks;

  for (PzCell cell = 0; cell < area; cell++)
    if (pz_notebook_is_clue (notebook, cell) ? !follow_clue (notebook, cell)
                                             : !follow_cell (notebook, cell))
      return FALSE;
  return pz_notebook_follow (notebook, since);
}

gboolean
pz_notebook_try (PzNotebook *notebook, PzCell cell, PzToken token)
{
  const guint since = notebook->n_marks;

  pz_notebook_write (notebook, cell, token, PZ_CELL_NONE);
  return pz_notebook_follow (notebook, since);
}

static PzCell
find_starved_in (const PzNotebook *notebook, const PzCorridor *corridor)
{
  if (corridor->open > 0 || corridor->lit)
    return PZ_CELL_NONE;
  for (PzCell cell = corridor->first; cell < corridor->end; cell += corridor->stride)
    if (pz_notebook_is_dark (notebook, cell) && pz_notebook_count_sources (notebook, cell) == 0)
      return cell;
  return PZ_CELL_NONE;
}

PzCell
pz_notebook_find_starved (const PzNotebook *notebook, guint since)
{
  PzCell dark = PZ_CELL_NONE;

  for (guint next = since; next < notebook->n_marks; next++)
    {
      const PzSquare *square = &notebook->squares[notebook->marks[next].cell];

      /* A starved clue is easier to see than a starved cell, so it goes first. */
      for (guint i = 0; i < square->n_beside; i++)
        if (notebook->squares[square->beside[i]].lacking
            > notebook->squares[square->beside[i]].free)
          return square->beside[i];
      for (guint way = 0; way < 2 && dark == PZ_CELL_NONE; way++)
        dark = find_starved_in (notebook, square->corridors[way]);
    }
  return dark;
}

void
pz_notebook_list_around (const PzNotebook *notebook, PzCell cause, PzToken token, GArray *cells)
{
  const PzSquare *square = &notebook->squares[cause];

  if (pz_notebook_is_clue (notebook, cause))
    {
      for (guint i = 0; i < square->n_beside; i++)
        if (pz_notebook_token (notebook, square->beside[i]) == token)
          g_array_append_val (cells, square->beside[i]);
      return;
    }

  for (guint way = 0; way < 2; way++)
    {
      const PzCorridor *corridor = square->corridors[way];

      for (PzCell cell = corridor->first; cell < corridor->end; cell += corridor->stride)
        if (pz_notebook_token (notebook, cell) == token && (way == 0 || cell != cause))
          g_array_append_val (cells, cell);
    }
}
