#include "kinds/akari/deduce/playout.h"

/* A try may write so many marks for each undecided cell. */
#define MARKS_PER_CELL 48

PzPlayout
pz_playout_begin (PzPencilMarks *pencil, guint64 seed)
{
  const guint open = pz_pencil_marks_count_open (pencil);
  PzPlayout playout = { pencil, pencil->n_marks, pz_rng_seeded (seed),
                        .cells = g_new (PzCell, open), .choices = g_new (PzChoice, open) };

  for (PzCell cell = 0; playout.n_cells < open; cell++)
    if (pz_pencil_marks_is_open (pencil, cell))
      playout.cells[playout.n_cells++] = cell;
  return playout;
}

void
pz_playout_clear (PzPlayout *playout)
{
  g_clear_pointer (&playout->cells, g_free);
  g_clear_pointer (&playout->choices, g_free);
}

/* Takes back the last choice and rules its cell out. Returns whether the rules then hold. */
static gboolean
backtrack (PzPlayout *playout)
{
  const PzChoice *choice = &playout->choices[--playout->n_choices];

  pz_pencil_marks_erase (playout->pencil, choice->n_marks);
  playout->drawn = choice->drawn;
  return pz_pencil_marks_try (playout->pencil, choice->cell, PZ_AKARI_NO_BULB);
}

/* A cell that can neither have a bulb nor go without is tried again after each bulb taken back. So
 * the bulb at fault is reached without trying every arrangement of the later ones. */
gboolean
pz_playout_run (PzPlayout *playout, PzChooseFunc choose, gpointer data)
{
  PzPencilMarks *pencil = playout->pencil;
  const guint64 limit = pencil->work + (guint64) MARKS_PER_CELL * playout->n_cells;
  PzCell trouble = PZ_CELL_NONE;

  pz_pencil_marks_erase (pencil, playout->settled);
  playout->drawn = playout->n_choices = playout->dead_ends = playout->retreats = 0;
  while (pz_pencil_marks_count_open (pencil) > 0)
    {
      const gboolean troubled =
          trouble != PZ_CELL_NONE && pz_pencil_marks_is_open (pencil, trouble);
      const PzCell cell = troubled ? trouble : choose (playout, data);

      trouble = PZ_CELL_NONE;
      playout->choices[playout->n_choices++] = (PzChoice){ cell, pencil->n_marks, playout->drawn };
      if (pz_pencil_marks_try (pencil, cell, PZ_AKARI_BULB))
        continue;

      playout->dead_ends++;
      while (!backtrack (playout))
        {
          if (playout->n_choices == 0)
            return FALSE;
          playout->retreats++;
          trouble = cell;
        }
      if (pencil->work > limit)
        return FALSE;
    }
  return TRUE;
}

void
pz_tries_count (GArray *histogram, guint bulbs)
{
  if (bulbs >= histogram->len)
    g_array_set_size (histogram, bulbs + 1);
  g_array_index (histogram, guint, bulbs)++;
}

guint
pz_tries_up_to (const GArray *histogram, guint bulbs)
{
  guint tries = 0;

  for (guint count = 0; count <= bulbs && count < histogram->len; count++)
    tries += g_array_index (histogram, guint, count);
  return tries;
}

guint
pz_tries_fewest (const GArray *histogram)
{
  for (guint bulbs = 0; bulbs < histogram->len; bulbs++)
    if (g_array_index (histogram, guint, bulbs) > 0)
      return bulbs;
  return 0;
}
