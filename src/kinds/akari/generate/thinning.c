/* This is QuickXplain. More clues never force less, so all that follows without a group of clues is
 * worked out once, and serves for the test of each clue in the group. */
#include "kinds/akari/generate/thinning.h"

typedef struct
{
  PzPencilMarks *pencil;
  PzGrid *grid;
  const PzGrid *solution;
  const PzCell *clues;
  PzAkariTechnique hardest;
  guint most_open;
  GArray *doubtful;
} Thinning;

static void thin_group (const Thinning *thinning, guint first, guint count);

/* Thins one half of a group, with those clues of the other half that are still there. */
static void
thin_half (const Thinning *thinning, guint first, guint count, guint other, guint n_others)
{
  PzPencilMarks *pencil = thinning->pencil;
  const PzCell *others = &thinning->clues[other];
  const guint before = pencil->n_marks;

  for (guint i = 0; i < n_others; i++)
    if (pz_akari_is_clue (thinning->grid->cells[others[i]]))
      pz_pencil_marks_add_clue (pencil, others[i], thinning->grid->cells[others[i]]);
  thin_group (thinning, first, count);

  pz_pencil_marks_erase (pencil, before);
  for (guint i = n_others; i-- > 0;)
    if (pz_pencil_marks_is_clue (pencil, others[i]))
      pz_pencil_marks_remove_clue (pencil, others[i]);
}

/* Fills the open cells, with the bulbs of the solution where they fit, and never goes back. */
static gboolean
can_be_completed (PzPencilMarks *pencil, const PzGrid *solution)
{
  for (guint pass = 0; pass < 2; pass++)
    for (PzCell cell = 0; cell < pz_grid_area (solution) && pz_pencil_marks_count_open (pencil) > 0;
         cell++)
      if (pz_pencil_marks_is_open (pencil, cell)
          && (pass > 0 || solution->cells[cell] == PZ_AKARI_BULB))
        {
          const guint before = pencil->n_marks;

          if (pz_pencil_marks_try (pencil, cell, PZ_AKARI_BULB))
            continue;
          pz_pencil_marks_erase (pencil, before);
          if (!pz_pencil_marks_try (pencil, cell, PZ_AKARI_NO_BULB))
            return FALSE;
        }
  return TRUE;
}

/* Most clues that have to stay keep out a second solution, which differs beside them. Finding one
 * is much quicker than trying every technique in every cell. */
static gboolean
keeps_out_a_solution (PzPencilMarks *pencil, const PzGrid *solution, PzCell wall)
{
  const guint before = pencil->n_marks;
  gboolean found = FALSE;

  for (guint i = 0; i < pencil->cells[wall].n_beside && !found; i++)
    {
      const PzCell side = pencil->cells[wall].beside[i];

      found = pz_pencil_marks_is_open (pencil, side)
              && pz_pencil_marks_try (pencil, side, pz_akari_opposite (solution->cells[side]))
              && can_be_completed (pencil, solution);
      pz_pencil_marks_erase (pencil, before);
    }
  return found;
}

static gboolean
is_closed (const Thinning *thinning)
{
  return pz_pencil_marks_count_open (thinning->pencil) <= thinning->most_open;
}

static void
thin_one (const Thinning *thinning, PzCell wall)
{
  if (thinning->hardest >= PZ_AKARI_BY_DIAGONAL
      && keeps_out_a_solution (thinning->pencil, thinning->solution, wall))
    return;

  pz_akari_close (thinning->pencil, thinning->solution, thinning->hardest);
  if (is_closed (thinning))
    thinning->grid->cells[wall] = PZ_AKARI_WALL;
  else
    g_array_append_val (thinning->doubtful, wall);
}

/* The pencil marks are settled, with every clue but those of the group. */
static void
thin_group (const Thinning *thinning, guint first, guint count)
{
  const guint half = count / 2;

  if (is_closed (thinning))
    for (guint i = first; i < first + count; i++)
      thinning->grid->cells[thinning->clues[i]] = PZ_AKARI_WALL;
  else if (count == 1)
    thin_one (thinning, thinning->clues[first]);
  else
    {
      thin_half (thinning, first, half, first + half, count - half);
      thin_half (thinning, first + half, count - half, first, half);
    }
}

void
pz_akari_thin_clues (PzPencilMarks *pencil, PzGrid *grid, const PzGrid *solution, GArray *clues,
                     PzAkariTechnique hardest, guint most_open)
{
  const guint count = clues->len;
  g_autofree PzCell *order = g_memdup2 (clues->data, count * sizeof (PzCell));
  const Thinning thinning = { pencil, grid, solution, order, hardest, most_open, clues };

  if (count == 0)
    return;

  g_array_set_size (clues, 0);
  pz_pencil_marks_restart (pencil, grid);
  for (guint i = 0; i < count; i++)
    pz_pencil_marks_remove_clue (pencil, order[i]);
  pz_pencil_marks_settle (pencil);
  thin_group (&thinning, 0, count);
}
