#include "kinds/akari/generate/version-1/clues.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/generate/version-1/par-fit.h"
#include "kinds/akari/generate/version-1/plant.h"

/* For each grade of a par board, how many cells the easy techniques may leave open before careless
 * play is first asked. It keeps a large board within its grade, and its par quick to prove. */
static const guint room_for_grade[] = {
  [PZ_GRADE_EASY] = 12,
  [PZ_GRADE_MEDIUM] = 18,
  [PZ_GRADE_HARD] = 32,
  [PZ_GRADE_EXPERT] = 150,
};

/* But the room is at most this share of the white cells, in percent. */
#define MOST_ROOM 40

/* A par board first loses up to this share of its clues, in percent, within that room. */
#define FIRST_THINNING 35

/* A board seldom stays easy when one clue opens more cells than this, so it is not even played. */
#define MOST_LEAP 6

/* A grid that loses its clues one by one. */
typedef struct
{
  PzAkariClueContext *context;
  const PzAkariClueTarget *target;
  PzPencilMarks *pencil;
  PzGrid *grid;
} Working;

static GArray *
shuffle_clues (const Working *working)
{
  GArray *clues = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (working->grid); cell++)
    if (pz_akari_is_clue (working->grid->cells[cell]))
      g_array_append_val (clues, cell);
  pz_rng_shuffle (&working->context->rng, clues->data, clues->len, sizeof (PzCell));
  return clues;
}

/* Removes up to @percent of the clues, as long as solving within @grade leaves at most @most_open
 * cells. Fewer clues never make a board easier, so a clue that has to stay once always has to. */
static void
thin_out (Working *working, PzGrade grade, guint most_open, guint percent)
{
  g_autoptr (GArray) clues = shuffle_clues (working);
  guint left = clues->len * percent / 100;

  for (guint i = 0;
       i < clues->len && left > 0 && !pz_budget_is_cancelled (working->context->budget); i++)
    {
      PzToken *wall = &working->grid->cells[g_array_index (clues, PzCell, i)];
      const PzToken clue = *wall;

      *wall = PZ_AKARI_WALL;
      if (pz_akari_count_unsolved (working->pencil, working->grid, grade) > most_open)
        *wall = clue;
      else
        left--;
    }
}

static PzFit
fit_unique (Working *working)
{
  thin_out (working, working->target->hardest, 0, 100);
  pz_pencil_marks_restart (working->pencil, working->grid);
  return pz_akari_solve_within (working->pencil, working->target->hardest)
                 >= working->target->easiest
             ? PZ_FIT_RIGHT
             : PZ_FIT_TOO_EASY;
}

/* Goes on removing clues until the grade is reached, and puts back one that overshoots it. Careless
 * play is asked only when more cells have opened. */
static PzFit
fit_par (Working *working, guint room)
{
  g_autoptr (GArray) clues = NULL;
  PzFit fit = PZ_FIT_TOO_EASY;

  thin_out (working, PZ_GRADE_EASY, room, FIRST_THINNING);
  clues = shuffle_clues (working);
  for (guint i = 0; i < clues->len && fit == PZ_FIT_TOO_EASY
                    && !pz_budget_is_cancelled (working->context->budget);
       i++)
    {
      PzToken *wall = &working->grid->cells[g_array_index (clues, PzCell, i)];
      const PzToken clue = *wall;
      guint open;

      *wall = PZ_AKARI_WALL;
      open = pz_akari_count_unsolved (working->pencil, working->grid, PZ_GRADE_EASY);
      if (open <= room)
        continue;

      fit = open > room + MOST_LEAP && working->target->hardest == PZ_GRADE_EASY
                ? PZ_FIT_TOO_HARD
                : pz_akari_judge_par (working->context, working->grid, working->target);
      if (fit == PZ_FIT_TOO_HARD)
        {
          *wall = clue;
          fit = PZ_FIT_TOO_EASY;
        }
      else
        room = open;
    }
  return fit;
}

gboolean
pz_akari_set_clues (PzAkariClueContext *context, const PzGrid *walls,
                    const PzAkariClueTarget *target, PzPuzzle **puzzle, GError **error)
{
  const gboolean unique = target->goal == PZ_AKARI_GOAL_UNIQUE;
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (walls);
  const guint room =
      unique ? 0 : MIN (room_for_grade[target->hardest], pencil->n_white * MOST_ROOM / 100);
  g_autoptr (PzGrid) grid = pz_akari_plant_solution (pencil, walls, target->planted, room,
                                                     &context->rng, context->budget->cancellable);
  Working working = { context, target, pencil, grid };
  PzFit fit = PZ_FIT_TOO_HARD;

  if (grid != NULL)
    fit = unique ? fit_unique (&working) : fit_par (&working, room);
  context->work += pencil->work;

  if (g_cancellable_set_error_if_cancelled (context->budget->cancellable, error))
    return FALSE;
  if (fit == PZ_FIT_UNPROVEN)
    {
      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
                           _ ("The budget ended before the board’s par was proven. A higher effort "
                              "makes the same board."));
      return FALSE;
    }
  if (fit == PZ_FIT_RIGHT)
    {
      *puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      pz_akari_writable (*puzzle)->goal = target->goal;
    }
  return TRUE;
}
