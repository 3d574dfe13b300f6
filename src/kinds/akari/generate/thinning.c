/* This is QuickXplain. More clues never force less, so all that follows without a group of clues is
 * worked out once, and serves for the test of each clue in the group. */
#include "kinds/akari/generate/thinning.h"

/* Without more clues than this, too much is open for the harder techniques to pay. */
#ifndef LARGEST_PROBED_GROUP
#define LARGEST_PROBED_GROUP 4
#endif

typedef struct
{
  PzPencilMarks *pencil;
  PzGrid *grid;
  const PzGrid *solution;
  const PzCell *clues;
  PzAkariTechnique hardest;
  guint most_open;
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

/* The pencil marks are settled, with every clue but those of the group. */
static void
thin_group (const Thinning *thinning, guint first, guint count)
{
  const guint half = count / 2;

  if (count <= LARGEST_PROBED_GROUP)
    pz_akari_close (thinning->pencil, thinning->solution, thinning->hardest);

  if (pz_pencil_marks_count_open (thinning->pencil) <= thinning->most_open)
    for (guint i = first; i < first + count; i++)
      thinning->grid->cells[thinning->clues[i]] = PZ_AKARI_WALL;
  else if (count > 1)
    {
      thin_half (thinning, first, half, first + half, count - half);
      thin_half (thinning, first + half, count - half, first, half);
    }
}

void
pz_akari_thin_clues (PzPencilMarks *pencil, PzGrid *grid, const PzGrid *solution,
                     const GArray *clues, PzAkariTechnique hardest, guint most_open)
{
  const Thinning thinning = { pencil,  grid,     solution, (const PzCell *) clues->data,
                              hardest, most_open };

  pz_pencil_marks_restart (pencil, grid);
  for (guint i = 0; i < clues->len; i++)
    pz_pencil_marks_remove_clue (pencil, thinning.clues[i]);
  pz_pencil_marks_settle (pencil);
  thin_group (&thinning, 0, clues->len);
}
