#include "kinds/akari/deduce/pencil-marks.h"

#include "kinds/akari/runs.h"

static void
lay_runs (PzPencilMarks *pencil, const PzGrid *grid)
{
  g_autoptr (PzRuns) runs = pz_runs_new (grid);

  pencil->runs = g_new (PzAkariRun, runs->count);
  for (guint index = 0; index < runs->count; index++)
    {
      const PzRun *span = &runs->all[index];
      PzAkariRun *run = &pencil->runs[index];

      *run =
          (PzAkariRun){ span->first, pz_run_cell (span, span->length), span->stride, span->length };
      for (guint i = 0; i < span->length; i++)
        pencil->cells[pz_run_cell (span, i)].runs[index >= runs->n_across] = run;
    }
}

PzPencilMarks *
pz_pencil_marks_new (const PzGrid *grid)
{
  PzPencilMarks *pencil = g_new0 (PzPencilMarks, 1);

  pencil->position = pz_grid_copy (grid);
  pencil->cells = g_new0 (PzPencilCell, pz_grid_area (grid));
  pencil->marks = g_new (PzAkariMark, pz_grid_area (grid));
  lay_runs (pencil, grid);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      PzPencilCell *square = &pencil->cells[cell];

      if (pz_akari_is_wall (grid->cells[cell]))
        square->n_beside = pz_akari_white_sides (grid, cell, square->beside);
      else
        pencil->n_white++;
    }
  pz_pencil_marks_restart (pencil, grid);
  return pencil;
}

void
pz_pencil_marks_free (PzPencilMarks *pencil)
{
  pz_grid_unref (pencil->position);
  g_free (pencil->cells);
  g_free (pencil->runs);
  g_free (pencil->marks);
  g_free (pencil);
}

static void
introduce_clue (PzPencilMarks *pencil, PzCell cell)
{
  PzPencilCell *clue = &pencil->cells[cell];

  clue->lacking = (int) pz_akari_clue_value (pz_pencil_marks_token (pencil, cell));
  clue->free = 0;
  for (guint i = 0; i < clue->n_beside; i++)
    {
      PzPencilCell *side = &pencil->cells[clue->beside[i]];

      side->beside[side->n_beside++] = cell;
      clue->free += pz_pencil_marks_is_open (pencil, clue->beside[i]);
      clue->lacking -= pz_pencil_marks_token (pencil, clue->beside[i]) == PZ_AKARI_BULB;
    }
}

void
pz_pencil_marks_restart (PzPencilMarks *pencil, const PzGrid *grid)
{
  const guint area = pz_grid_area (grid);

  pz_pencil_marks_erase (pencil, 0);
  for (PzCell cell = 0; cell < area; cell++)
    if (pz_akari_is_wall (grid->cells[cell]))
      pencil->position->cells[cell] = grid->cells[cell];
    else
      pencil->cells[cell].n_beside = 0;

  for (PzCell cell = 0; cell < area; cell++)
    if (pz_pencil_marks_is_clue (pencil, cell))
      introduce_clue (pencil, cell);
}

/* Keeps the counts around @cell in step: @change is 1 as it is decided and -1 as it is undone. */
static inline void
count_mark (PzPencilMarks *pencil, PzCell cell, int change)
{
  const PzPencilCell *square = &pencil->cells[cell];
  const gboolean bulb = pz_pencil_marks_token (pencil, cell) == PZ_AKARI_BULB;

  square->runs[0]->open -= change;
  square->runs[1]->open -= change;
  for (guint i = 0; i < square->n_beside; i++)
    {
      PzPencilCell *clue = &pencil->cells[square->beside[i]];

      clue->free -= change;
      clue->lacking -= bulb * change;
    }
  if (bulb)
    {
      square->runs[0]->lit = square->runs[1]->lit = change > 0;
      pencil->n_bulbs += change;
    }
}

static inline void
add_mark (PzPencilMarks *pencil, PzCell cell, PzToken token, PzCell cause)
{
  pencil->position->cells[cell] = token;
  pencil->cells[cell].written = pencil->n_marks;
  pencil->marks[pencil->n_marks++] = (PzAkariMark){ cell, cause };
  pencil->work++;
  count_mark (pencil, cell, 1);
}

static inline void
shine_along (PzPencilMarks *pencil, const PzAkariRun *run, PzCell bulb)
{
  for (PzCell cell = run->first; run->open > 0; cell += run->stride)
    if (pz_pencil_marks_is_open (pencil, cell))
      add_mark (pencil, cell, PZ_AKARI_NO_BULB, bulb);
}

void
pz_pencil_marks_write (PzPencilMarks *pencil, PzCell cell, PzToken token, PzCell cause)
{
  add_mark (pencil, cell, token, cause);
  for (guint way = 0; way < 2 && token == PZ_AKARI_BULB; way++)
    shine_along (pencil, pencil->cells[cell].runs[way], cell);
}

void
pz_pencil_marks_erase (PzPencilMarks *pencil, guint n_marks)
{
  while (pencil->n_marks > n_marks)
    {
      const PzCell cell = pencil->marks[--pencil->n_marks].cell;

      count_mark (pencil, cell, -1);
      pencil->position->cells[cell] = PZ_AKARI_WHITE;
    }
}

PzCell
pz_pencil_marks_first_source (const PzPencilMarks *pencil, PzCell cell)
{
  PzAkariRun *const *runs = pencil->cells[cell].runs;
  const PzAkariRun *run = runs[runs[0]->open > 0 ? 0 : 1];

  for (PzCell source = run->first; source < run->end; source += run->stride)
    if (pz_pencil_marks_is_open (pencil, source))
      return source;
  return PZ_CELL_NONE;
}

/* Generating spends most of its time in the next three functions, and mostly nothing follows. So
 * each tests for that first, with | and &, which make one branch to predict out of several. */
static inline gboolean
follow_clue (PzPencilMarks *pencil, PzCell cell)
{
  const PzPencilCell *clue = &pencil->cells[cell];
  const gboolean has_choice = (clue->lacking > 0) & (clue->lacking < clue->free);
  const gboolean is_done = (clue->lacking == 0) & (clue->free == 0);
  PzToken forced;

  if (has_choice | is_done)
    return TRUE;
  if (clue->lacking < 0 || clue->lacking > clue->free)
    {
      pencil->broken = cell;
      return FALSE;
    }

  /* No two sides of a wall see each other, so all of them can take a bulb. */
  forced = pz_pencil_marks_clue_forces (pencil, cell);
  for (guint i = 0; i < clue->n_beside; i++)
    if (pz_pencil_marks_is_open (pencil, clue->beside[i]))
      pz_pencil_marks_write (pencil, clue->beside[i], forced, cell);
  return TRUE;
}

static inline gboolean
follow_cell (PzPencilMarks *pencil, PzCell cell)
{
  PzAkariRun *const *runs = pencil->cells[cell].runs;

  if (runs[0] == NULL
      || (runs[0]->lit | runs[1]->lit | (pz_pencil_marks_count_sources (pencil, cell) > 1)))
    return TRUE;

  if (pz_pencil_marks_count_sources (pencil, cell) == 0)
    {
      pencil->broken = cell;
      return FALSE;
    }
  pz_pencil_marks_write (pencil, pz_pencil_marks_first_source (pencil, cell), PZ_AKARI_BULB, cell);
  return TRUE;
}

/* While two of its cells are undecided, every cell of a run has two sources. */
static inline gboolean
follow_run (PzPencilMarks *pencil, const PzAkariRun *run)
{
  if ((run->open > 1) | run->lit)
    return TRUE;
  for (PzCell cell = run->first; cell < run->end && !run->lit; cell += run->stride)
    if (!follow_cell (pencil, cell))
      return FALSE;
  return TRUE;
}

gboolean
pz_pencil_marks_follow (PzPencilMarks *pencil, guint since)
{
  for (guint next = since; next < pencil->n_marks; next++)
    {
      const PzPencilCell *square = &pencil->cells[pencil->marks[next].cell];

      for (guint i = 0; i < square->n_beside; i++)
        if (!follow_clue (pencil, square->beside[i]))
          return FALSE;
      if (!pencil->clues_only
          && (!follow_run (pencil, square->runs[0]) || !follow_run (pencil, square->runs[1])))
        return FALSE;
    }
  return TRUE;
}

gboolean
pz_pencil_marks_settle (PzPencilMarks *pencil)
{
  const guint area = pz_grid_area (pencil->position);
  const guint since = pencil->n_marks;

  for (PzCell cell = 0; cell < area; cell++)
    if (pz_pencil_marks_is_clue (pencil, cell) ? !follow_clue (pencil, cell)
                                               : !pencil->clues_only && !follow_cell (pencil, cell))
      return FALSE;
  return pz_pencil_marks_follow (pencil, since);
}

void
pz_pencil_marks_add_clue (PzPencilMarks *pencil, PzCell wall, PzToken clue)
{
  const guint since = pencil->n_marks;

  pencil->position->cells[wall] = clue;
  introduce_clue (pencil, wall);
  if (follow_clue (pencil, wall))
    pz_pencil_marks_follow (pencil, since);
}

void
pz_pencil_marks_remove_clue (PzPencilMarks *pencil, PzCell wall)
{
  pencil->position->cells[wall] = PZ_AKARI_WALL;
  for (guint i = 0; i < pencil->cells[wall].n_beside; i++)
    {
      PzPencilCell *side = &pencil->cells[pencil->cells[wall].beside[i]];
      guint place = --side->n_beside;

      while (side->beside[place] != wall)
        place--;
      side->beside[place] = side->beside[side->n_beside];
    }
}

gboolean
pz_pencil_marks_try (PzPencilMarks *pencil, PzCell cell, PzToken token)
{
  const guint since = pencil->n_marks;

  pz_pencil_marks_write (pencil, cell, token, PZ_CELL_NONE);
  return pz_pencil_marks_follow (pencil, since);
}

static PzCell
find_unmet_in (const PzPencilMarks *pencil, const PzAkariRun *run)
{
  if (run->open > 0 || run->lit)
    return PZ_CELL_NONE;
  for (PzCell cell = run->first; cell < run->end; cell += run->stride)
    if (pz_pencil_marks_is_dark (pencil, cell) && pz_pencil_marks_count_sources (pencil, cell) == 0)
      return cell;
  return PZ_CELL_NONE;
}

PzCell
pz_pencil_marks_find_unmet (const PzPencilMarks *pencil, guint since)
{
  PzCell dark = PZ_CELL_NONE;

  for (guint next = since; next < pencil->n_marks; next++)
    {
      const PzPencilCell *square = &pencil->cells[pencil->marks[next].cell];

      /* A clue that cannot be met is easier to see than a dark cell, so it goes first. */
      for (guint i = 0; i < square->n_beside; i++)
        if (pencil->cells[square->beside[i]].lacking > pencil->cells[square->beside[i]].free)
          return square->beside[i];
      for (guint way = 0; way < 2 && dark == PZ_CELL_NONE; way++)
        dark = find_unmet_in (pencil, square->runs[way]);
    }
  return dark;
}

void
pz_pencil_marks_list_around (const PzPencilMarks *pencil, PzCell cause, PzToken token,
                             GArray *cells)
{
  const PzPencilCell *square = &pencil->cells[cause];

  if (pz_pencil_marks_is_clue (pencil, cause))
    {
      for (guint i = 0; i < square->n_beside; i++)
        if (pz_pencil_marks_token (pencil, square->beside[i]) == token)
          g_array_append_val (cells, square->beside[i]);
      return;
    }

  for (guint way = 0; way < 2; way++)
    {
      const PzAkariRun *run = square->runs[way];

      for (PzCell cell = run->first; cell < run->end; cell += run->stride)
        if (pz_pencil_marks_token (pencil, cell) == token && (way == 0 || cell != cause))
          g_array_append_val (cells, cell);
    }
}
