#include "kinds/akari/generate/shallow.h"

#include "kinds/akari/deduce/greedy.h"
#include "kinds/akari/deduce/rounds.h"

#define MOST_GUESSES 5

/* Whether a bulb in @cell leaves a clue or a cell unmet, by its light or through the clues it
 * fills. */
static gboolean
fails_at_once (PzPencilMarks *pencil, PzCell cell)
{
  const PzPencilCell *square = &pencil->cells[cell];
  const guint before = pencil->n_marks;
  gboolean fails;

  pz_pencil_marks_write (pencil, cell, PZ_AKARI_BULB, PZ_CELL_NONE);
  for (guint i = 0; i < square->n_beside; i++)
    {
      const PzPencilCell *clue = &pencil->cells[square->beside[i]];

      for (guint side = 0; side < clue->n_beside && clue->lacking == 0; side++)
        if (pz_pencil_marks_is_open (pencil, clue->beside[side]))
          pz_pencil_marks_write (pencil, clue->beside[side], PZ_AKARI_NO_BULB, square->beside[i]);
    }
  fails = pz_pencil_marks_find_unmet (pencil, before) != PZ_CELL_NONE;
  pz_pencil_marks_erase (pencil, before);
  return fails;
}

static void
rule_out_all (PzPencilMarks *pencil)
{
  guint before;

  do
    {
      before = pencil->n_marks;
      for (PzCell cell = 0; cell < pz_grid_area (pencil->position); cell++)
        if (pz_pencil_marks_is_open (pencil, cell) && fails_at_once (pencil, cell))
          pz_pencil_marks_try (pencil, cell, PZ_AKARI_NO_BULB);
    }
  while (pencil->n_marks > before);
}

/* The search tries each guess both ways, so only the right way needs to be followed. */
gboolean
pz_akari_is_solution_shallow (PzPencilMarks *pencil)
{
  g_autoptr (PzGrid) solution = pz_grid_copy (pencil->position);

  pz_pencil_marks_erase (pencil, 0);
  pz_pencil_marks_settle (pencil);
  rule_out_all (pencil);
  for (guint i = 0; i < MOST_GUESSES && pz_pencil_marks_count_open (pencil) > 0; i++)
    {
      const PzCell cell = pz_pencil_marks_find_brightest (pencil, PZ_AKARI_SCAN_COLUMNS);

      pz_pencil_marks_try (pencil, cell, solution->cells[cell]);
      rule_out_all (pencil);
    }
  return pz_pencil_marks_count_open (pencil) == 0;
}

gboolean
pz_akari_is_shallow (const PzGrid *grid)
{
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);

  pz_akari_solve_within (pencil, PZ_GRADE_EXPERT);
  return pz_akari_is_solution_shallow (pencil);
}
