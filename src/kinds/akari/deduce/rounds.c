#include "kinds/akari/deduce/rounds.h"

#include "kinds/akari/deduce/shared-clues.h"

static void
find_clues (PzPencilMarks *pencil, GArray *found)
{
  for (PzCell cell = 0; cell < pz_grid_area (pencil->position); cell++)
    if (pz_pencil_marks_is_clue (pencil, cell))
      {
        const PzPencilCell *clue = &pencil->cells[cell];
        const PzToken forced = pz_pencil_marks_clue_forces (pencil, cell);

        for (guint i = 0; forced != PZ_AKARI_WHITE && i < clue->n_beside; i++)
          if (pz_pencil_marks_is_open (pencil, clue->beside[i]))
            pz_deductions_add (found, clue->beside[i], forced, cell);
      }
}

static void
find_only_sources (PzPencilMarks *pencil, GArray *found)
{
  for (PzCell cell = 0; cell < pz_grid_area (pencil->position); cell++)
    if (pz_pencil_marks_is_dark (pencil, cell) && pz_pencil_marks_count_sources (pencil, cell) == 1)
      pz_deductions_add (found, pz_pencil_marks_first_source (pencil, cell), PZ_AKARI_BULB, cell);
}

static void
find_diagonals (PzPencilMarks *pencil, GArray *found)
{
  const guint before = pencil->n_marks;

  for (PzCell cell = 0; cell < pz_grid_area (pencil->position); cell++)
    if (pz_pencil_marks_is_open (pencil, cell))
      {
        PzCell unmet;

        pz_pencil_marks_write (pencil, cell, PZ_AKARI_BULB, PZ_CELL_NONE);
        unmet = pz_pencil_marks_find_unmet (pencil, before);
        pz_pencil_marks_erase (pencil, before);
        if (unmet != PZ_CELL_NONE)
          pz_deductions_add (found, cell, PZ_AKARI_NO_BULB, unmet);
      }
}

/* @harmless has a bit for each token that need not be tried in a cell: whatever a trial leads to
 * without a contradiction cannot lead to one itself. */
static void
ask_what_if (PzPencilMarks *pencil, PzCell cell, PzToken trial, guint8 *harmless, GArray *found)
{
  const guint before = pencil->n_marks;

  if (harmless[cell] & (1 << trial))
    return;

  if (pz_pencil_marks_try (pencil, cell, trial))
    for (guint i = before; i < pencil->n_marks; i++)
      {
        const PzCell followed = pencil->marks[i].cell;

        harmless[followed] |= (guint8) (1 << pz_pencil_marks_token (pencil, followed));
      }
  else
    pz_deductions_add (found, cell, pz_akari_opposite (trial), pencil->broken);
  pz_pencil_marks_erase (pencil, before);
}

static void
find_what_ifs (PzPencilMarks *pencil, GArray *found)
{
  g_autofree guint8 *harmless = g_new0 (guint8, pz_grid_area (pencil->position));

  for (PzCell cell = 0; cell < pz_grid_area (pencil->position); cell++)
    if (pz_pencil_marks_is_open (pencil, cell))
      {
        ask_what_if (pencil, cell, PZ_AKARI_BULB, harmless, found);
        ask_what_if (pencil, cell, PZ_AKARI_NO_BULB, harmless, found);
      }
}

PzAkariTechnique
pz_akari_find_round (PzPencilMarks *pencil, PzAkariTechnique simplest, PzAkariTechnique hardest,
                     GArray *found)
{
  static void (*const finders[]) (PzPencilMarks *, GArray *) = {
    [PZ_AKARI_BY_CLUE] = find_clues,
    [PZ_AKARI_BY_ONLY_SOURCE] = find_only_sources,
    [PZ_AKARI_BY_DIAGONAL] = find_diagonals,
    [PZ_AKARI_BY_SHARED_CLUES] = pz_akari_find_shared_clues,
    [PZ_AKARI_BY_WHAT_IF] = find_what_ifs,
  };

  g_array_set_size (found, 0);
  for (PzAkariTechnique technique = simplest; technique <= hardest; technique++)
    {
      finders[technique](pencil, found);
      if (found->len > 0)
        return technique;
    }
  return PZ_AKARI_BY_GUESS;
}

PzGrade
pz_akari_grade_of (PzAkariTechnique hardest, guint what_if_rounds)
{
  return what_if_rounds >= PZ_AKARI_EXPERT_WHAT_IFS ? PZ_GRADE_EXPERT
                                                    : pz_akari_techniques[hardest].grade;
}

void
pz_akari_write_round (PzPencilMarks *pencil, const GArray *found)
{
  for (guint i = 0; i < found->len; i++)
    {
      const PzDeduction *move = &g_array_index (found, PzDeduction, i);

      if (pz_pencil_marks_is_open (pencil, move->cell))
        pz_pencil_marks_write (pencil, move->cell, move->token, PZ_CELL_NONE);
    }
}

void
pz_akari_apply_round (PzPencilMarks *pencil, const GArray *found)
{
  const guint since = pencil->n_marks;

  pz_akari_write_round (pencil, found);
  pz_pencil_marks_follow (pencil, since);
}

/* The easy rounds end in the same position in any order, so the pencil marks follow them at once.
 */
PzGrade
pz_akari_solve_within (PzPencilMarks *pencil, PzGrade most)
{
  g_autoptr (GArray) found = NULL;
  PzAkariTechnique hardest = PZ_AKARI_BY_CLUE;
  guint what_ifs = 0;

  pz_pencil_marks_settle (pencil);
  if (most == PZ_GRADE_EASY)
    return pz_pencil_marks_count_open (pencil) == 0 ? PZ_GRADE_EASY : PZ_GRADE_NONE;

  found = pz_deductions_new ();
  while (pz_pencil_marks_count_open (pencil) > 0)
    {
      const gboolean may_ask = pz_akari_grade_of (PZ_AKARI_BY_WHAT_IF, what_ifs + 1) <= most;
      const PzAkariTechnique used =
          pz_akari_find_round (pencil, PZ_AKARI_BY_DIAGONAL,
                               may_ask ? PZ_AKARI_BY_WHAT_IF : PZ_AKARI_BY_SHARED_CLUES, found);

      if (used == PZ_AKARI_BY_GUESS)
        return PZ_GRADE_NONE;
      hardest = MAX (hardest, used);
      what_ifs += used == PZ_AKARI_BY_WHAT_IF;
      pz_akari_apply_round (pencil, found);
    }
  return pz_akari_grade_of (hardest, what_ifs);
}
