#include "kinds/akari/finish/sketch.h"

#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/solve.h"

/* A question to CaDiCaL takes about so many times as long as a round of a technique. */
#define SEARCH_COST 60

/* Bulbs are laid anew within up to so many rows and columns of an open cell. */
#define MOST_REACH 3

/* A search ends after so many changes in a row without a new best, for each cell of the grid. */
#define PATIENCE_PER_CELL 3

/* The chance, in percent, that a change is kept although it opens one cell more; and so on. */
#define TOLERANCE 60

guint
pz_akari_sketch_solve (PzAkariSketch *sketch, const PzGrid *grid, PzAkariSkill skill)
{
  PzPencilMarks *pencil = sketch->pencil;
  const guint64 work_before = pencil->work;
  g_autoptr (GArray) found = pz_deductions_new ();
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;
  PzAkariTechnique hardest = (PzAkariTechnique) MIN (skill, PZ_AKARI_SKILL_FEW_WHAT_IFS);
  guint what_ifs = 0;

  pz_pencil_marks_restart (pencil, grid);
  if (skill > PZ_AKARI_SKILL_CLUE)
    pz_pencil_marks_settle (pencil);
  do
    {
      sketch->allowance -= pz_grid_area (grid);
      what_ifs += pz_akari_find_round (
                      pencil, skill > PZ_AKARI_SKILL_CLUE ? PZ_AKARI_BY_DIAGONAL : PZ_AKARI_BY_CLUE,
                      hardest, found)
                  == PZ_AKARI_BY_WHAT_IF;
      if (skill > PZ_AKARI_SKILL_CLUE)
        pz_akari_apply_round (pencil, found);
      else
        pz_akari_write_round (pencil, found);
      if (skill == PZ_AKARI_SKILL_FEW_WHAT_IFS && what_ifs + 1 == PZ_AKARI_EXPERT_WHAT_IFS)
        hardest = PZ_AKARI_BY_SHARED_CLUES;
    }
  while (found->len > 0 && pz_pencil_marks_count_open (pencil) > 0);
  sketch->allowance -= (gint64) (pencil->work - work_before);

  if (skill < PZ_AKARI_SKILL_GUESS || pz_pencil_marks_count_open (pencil) == 0)
    return pz_pencil_marks_count_open (pencil);
  sketch->allowance -= (gint64) SEARCH_COST * pz_grid_area (grid);
  return pz_akari_count (grid, sketch->budget, &first, &second) == PZ_SOLUTIONS_ONE
             ? 0
             : pz_pencil_marks_count_open (pencil);
}

static guint
list_images (const PzAkariSketch *sketch, PzCell cell, PzCell images[PZ_AKARI_MOST_IMAGES])
{
  return pz_akari_symmetry_images (sketch->symmetry, sketch->grid, cell, images);
}

static gboolean
has_given_image (const PzAkariSketch *sketch, PzCell cell)
{
  PzCell images[PZ_AKARI_MOST_IMAGES];
  gboolean given = FALSE;

  for (guint i = list_images (sketch, cell, images); i-- > 0;)
    given |= pz_akari_is_clue (sketch->grid->cells[images[i]]);
  return given;
}

/* Whether each plain wall among the images of @cell may show what @solution puts beside it. */
static gboolean
may_be_numbered (const PzAkariSketch *sketch, const PzGrid *solution, PzCell cell)
{
  PzCell images[PZ_AKARI_MOST_IMAGES];

  for (guint i = list_images (sketch, cell, images); i-- > 0;)
    if (sketch->grid->cells[images[i]] == PZ_AKARI_WALL
        && (pz_constraints_is_locked (sketch->constraints, images[i])
            || !pz_clue_set_has (sketch->constraints->clues,
                                 pz_akari_count_beside (solution, images[i], PZ_AKARI_BULB))))
      return FALSE;
  return TRUE;
}

/* A solution, the numbers that it gives, and where those fall short. It owns its members. */
typedef struct
{
  PzGrid *solution;
  PzGrid *grid;
  GArray *troubles; /* PzCell: the open cells, and the walls that spoil the symmetry */
  gboolean is_symmetric;
} Numbering;

static void
clear_numbering (Numbering *numbering)
{
  pz_grid_unref (numbering->solution);
  pz_grid_unref (numbering->grid);
  g_array_unref (numbering->troubles);
}

/* Takes @solution. */
static Numbering
number_walls (PzAkariSketch *sketch, PzGrid *solution, PzAkariSkill skill)
{
  Numbering numbering = { solution, pz_grid_copy (sketch->grid), pz_cells_new () };

  for (PzCell cell = 0; cell < pz_grid_area (solution); cell++)
    {
      if (sketch->grid->cells[cell] != PZ_AKARI_WALL)
        continue;
      if (may_be_numbered (sketch, solution, cell))
        numbering.grid->cells[cell] =
            pz_akari_clue (pz_akari_count_beside (solution, cell, PZ_AKARI_BULB));
      else if (has_given_image (sketch, cell))
        g_array_append_val (numbering.troubles, cell);
    }
  numbering.is_symmetric = numbering.troubles->len == 0;

  if (pz_akari_sketch_solve (sketch, numbering.grid, skill) > 0)
    for (PzCell cell = 0; cell < pz_grid_area (solution); cell++)
      if (pz_pencil_marks_is_open (sketch->pencil, cell))
        g_array_append_val (numbering.troubles, cell);
  return numbering;
}

static gboolean
is_near (const PzPencilMarks *pencil, PzCell a, PzCell b, int reach)
{
  const PzGrid *grid = pencil->position;
  const int down = (int) pz_grid_row (grid, a) - (int) pz_grid_row (grid, b);
  const int right = (int) pz_grid_column (grid, a) - (int) pz_grid_column (grid, b);

  return (ABS (down) <= reach && ABS (right) <= reach)
         || pencil->cells[a].runs[0] == pencil->cells[b].runs[0]
         || pencil->cells[a].runs[1] == pencil->cells[b].runs[1];
}

/* Puts bulbs in the open cells in random order, and never goes back. */
static gboolean
light_the_rest (PzAkariSketch *sketch)
{
  PzPencilMarks *pencil = sketch->pencil;
  g_autoptr (GArray) dark = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (sketch->grid); cell++)
    if (pz_pencil_marks_is_open (pencil, cell))
      g_array_append_val (dark, cell);
  pz_rng_shuffle (&sketch->rng, dark->data, dark->len, sizeof (PzCell));

  /* Half of the time bulbs beside walls go first, because no clue can point at any other. */
  for (guint pass = pz_rng_below (&sketch->rng, 2); pass < 2; pass++)
    for (guint i = 0; i < dark->len; i++)
      {
        const PzCell cell = g_array_index (dark, PzCell, i);
        const guint before = pencil->n_marks;

        if (!pz_pencil_marks_is_open (pencil, cell)
            || (pass == 0 && pz_akari_count_beside (sketch->grid, cell, PZ_AKARI_WALL) == 0)
            || pz_pencil_marks_try (pencil, cell, PZ_AKARI_BULB))
          continue;
        pz_pencil_marks_erase (pencil, before);
        if (!pz_pencil_marks_try (pencil, cell, PZ_AKARI_NO_BULB))
          return FALSE;
      }
  return TRUE;
}

/* A new solution with the bulbs of @solution that are beyond @reach of @trouble; or NULL. */
static PzGrid *
lay_anew (PzAkariSketch *sketch, const PzGrid *solution, PzCell trouble, int reach)
{
  PzPencilMarks *pencil = sketch->pencil;

  sketch->allowance -= (gint64) 3 * pz_grid_area (solution);
  pz_pencil_marks_restart (pencil, sketch->grid);
  for (PzCell cell = 0; cell < pz_grid_area (solution); cell++)
    if (solution->cells[cell] == PZ_AKARI_BULB && !is_near (pencil, cell, trouble, reach))
      pz_pencil_marks_write (pencil, cell, PZ_AKARI_BULB, PZ_CELL_NONE);
  return pz_pencil_marks_settle (pencil) && light_the_rest (sketch)
             ? pz_grid_copy (pencil->position)
             : NULL;
}

static gboolean
is_kept (PzRng *rng, const Numbering *next, const Numbering *current)
{
  for (guint open = current->troubles->len; open < next->troubles->len; open++)
    if (!pz_rng_chance (rng, TOLERANCE))
      return FALSE;
  return TRUE;
}

/* Simulated annealing at one temperature, over the solutions of the sketch. */
PzGrid *
pz_akari_sketch_number (PzAkariSketch *sketch, PzAkariSkill skill, guint *open)
{
  PzGrid *start = lay_anew (sketch, sketch->solution, 0, PZ_AKARI_MAX_SIDE);
  Numbering current =
      number_walls (sketch, start != NULL ? start : pz_grid_ref (sketch->solution), skill);
  PzGrid *best = NULL;

  *open = G_MAXUINT;
  for (guint idle = 0; idle < PATIENCE_PER_CELL * pz_grid_area (sketch->grid); idle++)
    {
      PzCell trouble;
      PzGrid *solution;
      Numbering next;

      if (current.is_symmetric && current.troubles->len < *open)
        {
          *open = current.troubles->len;
          pz_grid_replace (&best, current.grid);
          idle = 0;
        }
      if (*open == 0 || !pz_akari_sketch_may_go_on (sketch))
        break;

      trouble = g_array_index (current.troubles, PzCell,
                               pz_rng_below (&sketch->rng, current.troubles->len));
      solution = lay_anew (sketch, current.solution, trouble,
                           (int) pz_rng_between (&sketch->rng, 1, MOST_REACH));
      if (solution == NULL || pz_grid_equal (solution, current.solution))
        {
          pz_grid_unref (solution);
          continue;
        }
      next = number_walls (sketch, solution, skill);
      if (is_kept (&sketch->rng, &next, &current))
        {
          clear_numbering (&current);
          current = next;
        }
      else
        clear_numbering (&next);
    }
  clear_numbering (&current);
  return best;
}

GArray *
pz_akari_sketch_list_added (PzAkariSketch *sketch, const PzGrid *grid)
{
  GArray *added = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      PzCell images[PZ_AKARI_MOST_IMAGES];
      gboolean is_first = pz_akari_is_clue (grid->cells[cell]) && !has_given_image (sketch, cell);

      for (guint i = is_first ? list_images (sketch, cell, images) : 0; i-- > 0;)
        is_first &= images[i] >= cell;
      if (is_first)
        g_array_append_val (added, cell);
    }
  pz_rng_shuffle (&sketch->rng, added->data, added->len, sizeof (PzCell));
  return added;
}

PzGrid *
pz_akari_sketch_without (const PzAkariSketch *sketch, const PzGrid *grid, PzCell cell)
{
  PzGrid *without = pz_grid_copy (grid);
  PzCell images[PZ_AKARI_MOST_IMAGES];

  for (guint i = list_images (sketch, cell, images); i-- > 0;)
    without->cells[images[i]] = PZ_AKARI_WALL;
  return without;
}
