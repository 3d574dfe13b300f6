#include "kinds/akari/generate/closure.h"

#include "kinds/akari/deduce/rounds.h"

/* Whether the token that @cell does not have in the solution fails, at once or by what follows. A
 * trial that holds clears all that it leads to, until @cleared changes. */
static gboolean
is_refuted (PzPencilMarks *pencil, PzCell cell, PzToken wrong, gboolean follows,
            const PzGrid *solution, guint *cleared)
{
  const guint before = pencil->n_marks;
  gboolean refuted;

  if (follows)
    {
      refuted = !pz_pencil_marks_try (pencil, cell, wrong);
      for (guint i = before; i < pencil->n_marks && !refuted; i++)
        {
          const PzCell followed = pencil->marks[i].cell;

          if (pz_pencil_marks_token (pencil, followed) != solution->cells[followed])
            cleared[followed] = before + 1;
        }
    }
  else
    {
      pz_pencil_marks_write (pencil, cell, wrong, PZ_CELL_NONE);
      refuted = pz_pencil_marks_find_unmet (pencil, before) != PZ_CELL_NONE;
    }
  pz_pencil_marks_erase (pencil, before);
  return refuted;
}

/* Goes round the board, and takes each move at once, until a whole lap finds none. */
static void
probe (PzPencilMarks *pencil, const PzGrid *solution, gboolean follows)
{
  const guint area = pz_grid_area (solution);
  g_autofree guint *cleared = g_new0 (guint, area);
  PzCell cell = 0;

  for (guint idle = 0; idle < area && pz_pencil_marks_count_open (pencil) > 0; idle++)
    {
      const PzToken right = solution->cells[cell];

      if (pz_pencil_marks_is_open (pencil, cell) && (follows || right != PZ_AKARI_BULB)
          && cleared[cell] != pencil->n_marks + 1
          && is_refuted (pencil, cell, pz_akari_opposite (right), follows, solution, cleared))
        {
          pz_pencil_marks_try (pencil, cell, right);
          idle = 0;
        }
      cell = cell + 1 < area ? cell + 1 : 0;
    }
}

static gboolean
use_shared_clues (PzPencilMarks *pencil)
{
  g_autoptr (GArray) found = pz_deductions_new ();

  pz_akari_find_round (pencil, PZ_AKARI_BY_SHARED_CLUES, PZ_AKARI_BY_SHARED_CLUES, found);
  pz_akari_apply_round (pencil, found);
  return found->len > 0;
}

/* What-ifs find every diagonal, and nearly all that shared clues do. */
void
pz_akari_close (PzPencilMarks *pencil, const PzGrid *solution, PzAkariTechnique hardest)
{
  if (hardest < PZ_AKARI_BY_DIAGONAL || pz_pencil_marks_count_open (pencil) == 0)
    return;

  do
    probe (pencil, solution, hardest == PZ_AKARI_BY_WHAT_IF);
  while (hardest == PZ_AKARI_BY_SHARED_CLUES && pz_pencil_marks_count_open (pencil) > 0
         && use_shared_clues (pencil));
}

PzAkariDemands
pz_akari_measure_demands (PzPencilMarks *pencil)
{
  g_autoptr (GArray) found = pz_deductions_new ();
  const gboolean clues_only = pencil->clues_only;
  PzAkariDemands demands = { PZ_AKARI_BY_CLUE };
  guint by_clues;

  pencil->clues_only = TRUE;
  pz_pencil_marks_settle (pencil);
  by_clues = pencil->n_marks;
  pencil->clues_only = FALSE;
  pz_pencil_marks_settle (pencil);
  if (pencil->n_marks > by_clues)
    demands.hardest = PZ_AKARI_BY_ONLY_SOURCE;

  while (pz_pencil_marks_count_open (pencil) > 0)
    {
      const PzAkariTechnique used =
          pz_akari_find_round (pencil, PZ_AKARI_BY_DIAGONAL, PZ_AKARI_BY_WHAT_IF, found);

      if (used == PZ_AKARI_BY_GUESS)
        break;
      if (used >= demands.hardest)
        demands = (PzAkariDemands){ used, demands.what_ifs + (used == PZ_AKARI_BY_WHAT_IF),
                                    pz_pencil_marks_count_open (pencil) };
      pz_akari_apply_round (pencil, found);
    }
  pencil->clues_only = clues_only;
  return demands;
}
