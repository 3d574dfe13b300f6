#include "kinds/akari/deduce/rounds.h"

#include "kinds/akari/deduce.h"
#include "kinds/akari/deduce/shared-clues.h"

static void
find_clues (PzNotebook *notebook, GArray *found)
{
  for (PzCell cell = 0; cell < pz_grid_area (notebook->position); cell++)
    if (pz_notebook_is_clue (notebook, cell))
      {
        const PzSquare *clue = &notebook->squares[cell];
        const PzToken forced = pz_notebook_clue_forces (notebook, cell);

        for (guint i = 0; forced != PZ_AKARI_WHITE && i < clue->n_beside; i++)
          if (pz_notebook_is_open (notebook, clue->beside[i]))
            pz_deductions_add (found, clue->beside[i], forced, cell);
      }
}

static void
find_only_sources (PzNotebook *notebook, GArray *found)
{
  for (PzCell cell = 0; cell < pz_grid_area (notebook->position); cell++)
    if (pz_notebook_is_dark (notebook, cell) && pz_notebook_count_sources (notebook, cell) == 1)
      pz_deductions_add (found, pz_notebook_first_source (notebook, cell), PZ_AKARI_BULB, cell);
}

static void
find_diagonals (PzNotebook *notebook, GArray *found)
{
  const guint before = notebook->n_marks;

  for (PzCell cell = 0; cell < pz_grid_area (notebook->position); cell++)
    if (pz_notebook_is_open (notebook, cell))
      {
        PzCell starved;

        pz_notebook_write (notebook, cell, PZ_AKARI_BULB, PZ_CELL_NONE);
        starved = pz_notebook_find_starved (notebook, before);
        pz_notebook_rub_out (notebook, before);
        if (starved != PZ_CELL_NONE)
          pz_deductions_add (found, cell, PZ_AKARI_NO_BULB, starved);
      }
}

/* @harmless has a bit for each token that need not be tried in a cell: whatever a trial leads to
 * without a contradiction cannot lead to one itself. */
static void
ask_what_if (PzNotebook *notebook, PzCell cell, PzToken trial, guint8 *harmless, GArray *found)
{
  const guint before = notebook->n_marks;

  if (harmless[cell] & (1 << trial))
    return;

  if (pz_notebook_try (notebook, cell, trial))
    for (guint i = before; i < notebook->n_marks; i++)
      {
        const PzCell followed = notebook->marks[i].cell;

        harmless[followed] |= (guint8) (1 << pz_notebook_token (notebook, followed));
      }
  else
    pz_deductions_add (found, cell, pz_akari_opposite (trial), notebook->broken);
  pz_notebook_rub_out (notebook, before);
}

static void
find_what_ifs (PzNotebook *notebook, GArray *found)
{
  g_autofree guint8 *harmless = g_new0 (guint8, pz_grid_area (notebook->position));

  for (PzCell cell = 0; cell < pz_grid_area (notebook->position); cell++)
    if (pz_notebook_is_open (notebook, cell))
      {
        ask_what_if (notebook, cell, PZ_AKARI_BULB, harmless, found);
        ask_what_if (notebook, cell, PZ_AKARI_NO_BULB, harmless, found);
      }
}

PzAkariTechnique
pz_akari_find_round (PzNotebook *notebook, PzAkariTechnique simplest, PzAkariTechnique hardest,
                     GArray *found)
{
  static void (*const finders[]) (PzNotebook *, GArray *) = {
    [PZ_AKARI_BY_CLUE] = find_clues,
    [PZ_AKARI_BY_ONLY_SOURCE] = find_only_sources,
    [PZ_AKARI_BY_DIAGONAL] = find_diagonals,
    [PZ_AKARI_BY_SHARED_CLUES] = pz_akari_find_shared_clues,
    [PZ_AKARI_BY_WHAT_IF] = find_what_ifs,
  };

  g_array_set_size (found, 0);
  for (PzAkariTechnique technique = simplest; technique <= hardest; technique++)
    {
      finders[technique](notebook, found);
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

static void
apply_and_follow (PzNotebook *notebook, const GArray *found)
{
  const guint since = notebook->n_marks;

  for (guint i = 0; i < found->len; i++)
    {
      const PzDeduction *move = &g_array_index (found, PzDeduction, i);

      if (pz_notebook_is_open (notebook, move->cell))
        pz_notebook_write (notebook, move->cell, move->token, PZ_CELL_NONE);
    }
  pz_notebook_follow (notebook, since);
}

/* The easy rounds end in the same position in any order, so the notebook follows them at once. */
PzGrade
pz_akari_solve_within (PzNotebook *notebook, PzGrade most)
{
  g_autoptr (GArray) found = NULL;
  PzAkariTechnique hardest = PZ_AKARI_BY_CLUE;
  guint what_ifs = 0;

  pz_notebook_settle (notebook);
  if (most == PZ_GRADE_EASY)
    return pz_notebook_count_open (notebook) == 0 ? PZ_GRADE_EASY : PZ_GRADE_NONE;

  found = pz_deductions_new ();
  while (pz_notebook_count_open (notebook) > 0)
    {
      const gboolean may_ask = pz_akari_grade_of (PZ_AKARI_BY_WHAT_IF, what_ifs + 1) <= most;
      const PzAkariTechnique used =
          pz_akari_find_round (notebook, PZ_AKARI_BY_DIAGONAL,
                               may_ask ? PZ_AKARI_BY_WHAT_IF : PZ_AKARI_BY_SHARED_CLUES, found);

      if (used == PZ_AKARI_BY_GUESS)
        return PZ_GRADE_NONE;
      hardest = MAX (hardest, used);
      what_ifs += used == PZ_AKARI_BY_WHAT_IF;
      apply_and_follow (notebook, found);
    }
  return pz_akari_grade_of (hardest, what_ifs);
}
