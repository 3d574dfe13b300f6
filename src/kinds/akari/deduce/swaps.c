#include "kinds/akari/deduce/swaps.h"

#define SWEEPS 2

typedef struct
{
  const PzPencilMarks *pencil;
  PzCell *bulb_of; /* for each run: its bulb, or PZ_CELL_NONE */
} Placement;

static PzCell *
bulb_in (const Placement *placement, PzCell cell, guint way)
{
  return &placement->bulb_of[placement->pencil->cells[cell].runs[way] - placement->pencil->runs];
}

/* @bulb is @cell to light its runs, or PZ_CELL_NONE to darken them. */
static void
set_bulb (const Placement *placement, PzCell cell, PzCell bulb)
{
  if (cell != PZ_CELL_NONE)
    *bulb_in (placement, cell, 0) = *bulb_in (placement, cell, 1) = bulb;
}

static gboolean
are_clues_met (const Placement *placement, PzCell cell)
{
  const PzPencilMarks *pencil = placement->pencil;

  for (guint i = 0; cell != PZ_CELL_NONE && i < pencil->cells[cell].n_beside; i++)
    {
      const PzCell wall = pencil->cells[cell].beside[i];
      const PzPencilCell *clue = &pencil->cells[wall];
      guint bulbs = 0;

      for (guint side = 0; side < clue->n_beside; side++)
        bulbs += *bulb_in (placement, clue->beside[side], 0) == clue->beside[side];
      if (bulbs != pz_akari_clue_value (pz_pencil_marks_token (pencil, wall)))
        return FALSE;
    }
  return TRUE;
}

/* Whether the run of @cell that goes this @way is lit from across. */
static gboolean
is_lit_across (const Placement *placement, PzCell cell, guint way)
{
  const PzAkariRun *run = cell != PZ_CELL_NONE ? placement->pencil->cells[cell].runs[way] : NULL;

  if (run == NULL)
    return TRUE;
  for (PzCell seen = run->first; seen < run->end; seen += run->stride)
    if (*bulb_in (placement, seen, !way) == PZ_CELL_NONE)
      return FALSE;
  return TRUE;
}

/* The new bulb lights the run that it shares with an old one, but not the old one's other run. */
static void
try_swap (const Placement *placement, PzCell cell)
{
  const PzCell old[] = { *bulb_in (placement, cell, 0), *bulb_in (placement, cell, 1) };

  if (old[0] == cell)
    return;

  set_bulb (placement, old[0], PZ_CELL_NONE);
  set_bulb (placement, old[1], PZ_CELL_NONE);
  set_bulb (placement, cell, cell);
  if (is_lit_across (placement, old[0], 1) && is_lit_across (placement, old[1], 0)
      && are_clues_met (placement, cell) && are_clues_met (placement, old[0])
      && are_clues_met (placement, old[1]))
    return;

  set_bulb (placement, cell, PZ_CELL_NONE);
  set_bulb (placement, old[0], old[0]);
  set_bulb (placement, old[1], old[1]);
}

void
pz_akari_improve_by_swaps (const PzPencilMarks *pencil, PzCell *cells, guint n_cells, PzRng *rng,
                           GArray *bulbs)
{
  /* A white cell starts at most two runs. */
  const guint most_runs = 2 * pencil->n_white;
  g_autofree PzCell *bulb_of = g_new (PzCell, most_runs);
  const Placement placement = { pencil, bulb_of };

  for (guint run = 0; run < most_runs; run++)
    bulb_of[run] = PZ_CELL_NONE;
  for (guint i = 0; i < pencil->n_marks; i++)
    if (pz_pencil_marks_token (pencil, pencil->marks[i].cell) == PZ_AKARI_BULB)
      set_bulb (&placement, pencil->marks[i].cell, pencil->marks[i].cell);

  pz_rng_shuffle (rng, cells, n_cells, sizeof *cells);
  for (guint sweep = 0; sweep < SWEEPS; sweep++)
    for (guint i = 0; i < n_cells; i++)
      try_swap (&placement, cells[i]);

  g_array_set_size (bulbs, 0);
  for (guint i = 0; i < pencil->n_marks; i++)
    if (*bulb_in (&placement, pencil->marks[i].cell, 0) == pencil->marks[i].cell)
      g_array_append_val (bulbs, pencil->marks[i].cell);
}
