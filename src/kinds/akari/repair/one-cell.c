#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/repair/context.h"

/* The search ends with so many to choose from. */
#define ENOUGH 10

typedef struct
{
  PzMove change;
  gboolean strays; /* from the stored solution */
  guint drift;     /* once it is known to work: from the grade that is wanted, else from easy */
  PzGrid *grid;    /* with the change made; only while it is among those that work */
  int difference;  /* how far a clue's number moves */
} Candidate;

static void
propose (GArray *candidates, const PzPuzzle *puzzle, PzCell cell, PzToken token)
{
  const PzGrid *stored = puzzle->solution;
  const PzToken was = puzzle->grid->cells[cell];
  Candidate candidate = { { cell, token } };

  if (pz_akari_is_clue (was))
    candidate.difference = pz_akari_is_clue (token) ? ABS (token - was) : PZ_AKARI_MAX_CLUE;
  if (stored != NULL)
    candidate.strays =
        stored->cells[cell] == PZ_AKARI_BULB
        || (pz_akari_is_clue (token)
            && pz_akari_count_beside (stored, cell, PZ_AKARI_BULB) != pz_akari_clue_value (token));
  if (token != was)
    g_array_append_val (candidates, candidate);
}

/* Each clue that has room in @cell, and a plain wall. */
static void
propose_walls (GArray *candidates, const PzPuzzle *puzzle, PzCell cell)
{
  PzCell sides[4];
  const guint room = pz_akari_white_sides (puzzle->grid, cell, sides);

  for (guint bulbs = 0; bulbs <= room; bulbs++)
    propose (candidates, puzzle, cell, pz_akari_clue (bulbs));
  propose (candidates, puzzle, cell, PZ_AKARI_WALL);
}

/* A clue that mends a clash is in every clash. A new clue must have a side that is still open. */
static GArray *
propose_clues (PzAkariRepairContext *context, const PzFinding *finding)
{
  const PzGrid *grid = context->puzzle->grid;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  if (finding->code == &pz_finding_multiple_solutions)
    {
      g_autoptr (PzPencilMarks) pencil = pz_akari_repair_settle (context, grid);

      for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
        if (grid->cells[cell] == PZ_AKARI_WALL
            && pz_akari_count_beside (pencil->position, cell, PZ_AKARI_WHITE) > 0)
          propose_walls (candidates, context->puzzle, cell);
    }
  for (guint i = 0; i < finding->cells->len; i++)
    if (pz_akari_is_clue (grid->cells[g_array_index (finding->cells, PzCell, i)]))
      propose_walls (candidates, context->puzzle, g_array_index (finding->cells, PzCell, i));
  return candidates;
}

/* Marks @cell and all that is seen from it, up to and with the next wall. */
static void
mark_in_sight (const PzGrid *grid, PzCell cell, gboolean *near)
{
  static const int steps[][2] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };

  near[cell] = TRUE;
  for (gsize way = 0; way < G_N_ELEMENTS (steps); way++)
    for (PzCell seen = cell; seen == cell || !pz_akari_is_wall (grid->cells[seen]);)
      {
        seen = pz_grid_step (grid, seen, steps[way][0], steps[way][1]);
        if (seen == PZ_CELL_NONE)
          break;
        near[seen] = TRUE;
      }
}

/* New walls, gaps and other numbers in sight of the finding's cells and of their sides; without
 * cells, anywhere. */
static GArray *
propose_redrawing (PzAkariRepairContext *context, const PzFinding *finding)
{
  const PzGrid *grid = context->puzzle->grid;
  g_autofree gboolean *near = g_new0 (gboolean, pz_grid_area (grid));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < finding->cells->len; i++)
    {
      PzCell sides[4];
      const PzCell cell = g_array_index (finding->cells, PzCell, i);
      const guint n_sides = pz_akari_white_sides (grid, cell, sides);

      mark_in_sight (grid, cell, near);
      for (guint side = 0; side < n_sides && pz_akari_is_wall (grid->cells[cell]); side++)
        mark_in_sight (grid, sides[side], near);
    }

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (near[cell] || finding->cells->len == 0)
      {
        if (pz_akari_is_wall (grid->cells[cell]))
          propose (candidates, context->puzzle, cell, PZ_AKARI_WHITE);
        if (grid->cells[cell] != PZ_AKARI_WALL)
          propose_walls (candidates, context->puzzle, cell);
      }
  return candidates;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->strays != second->strays)
    return first->strays - second->strays;
  if (first->drift != second->drift)
    return (int) first->drift - (int) second->drift;
  return first->difference - second->difference;
}

/* Whether two of the grid's own @solutions fit a new clue. */
static gboolean
is_refuted (const PzMove *clue, const GPtrArray *solutions)
{
  const PzGrid *fitting = NULL;

  for (guint i = 0; i < solutions->len; i++)
    {
      const PzGrid *solution = g_ptr_array_index (solutions, i);

      if (pz_akari_clue (pz_akari_count_beside (solution, clue->cell, PZ_AKARI_BULB))
          != clue->token)
        continue;
      for (PzCell cell = 0; fitting != NULL && cell < pz_grid_area (solution); cell++)
        if ((solution->cells[cell] == PZ_AKARI_BULB) != (fitting->cells[cell] == PZ_AKARI_BULB))
          return TRUE;
      fitting = solution;
    }
  return FALSE;
}

static guint
measure_drift (const PzConstraints *constraints, const PzGrid *grid)
{
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);
  const PzGrade grade = pz_akari_solve_within (pencil, PZ_GRADE_HARD);
  PzGrade wanted = constraints->former_grade;

  if (constraints->teaches != NULL)
    wanted = constraints->teaches->grade;
  if (constraints->grade != PZ_GRADE_NONE)
    wanted = constraints->grade;
  return ABS ((int) (grade != PZ_GRADE_NONE ? grade : PZ_GRADE_EXPERT) - (int) wanted);
}

/* Appends to @grids what the best @candidates make of the grid. It spends at most half of the
 * allowance, and leaves the rest for a fix of several cells. */
static void
try_candidates (PzAkariRepairContext *context, GArray *candidates, GPtrArray *grids)
{
  const PzGrid *grid = context->puzzle->grid;
  const gint64 reserve = context->allowance / 2;
  g_autoptr (GArray) working = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GPtrArray) solutions = pz_grids_new ();

  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < candidates->len && working->len < ENOUGH && context->allowance > reserve
                    && pz_akari_repair_may_go_on (context);
       i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);
      const PzMove *change = &candidate->change;
      const gboolean narrows = grid->cells[change->cell] == PZ_AKARI_WALL
                               && pz_akari_is_clue (change->token)
                               && context->constraints->symmetry == NULL;
      g_autoptr (PzGrid) changed =
          pz_akari_repair_change (context, grid, change->cell, change->token, NULL);

      if (changed == NULL || (narrows && is_refuted (change, solutions))
          || !pz_akari_repair_accepts (
              context, pz_akari_repair_count (context, changed, narrows ? solutions : NULL)))
        continue;
      candidate->drift = measure_drift (context->constraints, changed);
      candidate->grid = g_steal_pointer (&changed);
      g_array_append_val (working, *candidate);
    }

  g_array_sort (working, compare_candidates);
  for (guint i = 0; i < working->len; i++)
    g_ptr_array_add (grids, g_array_index (working, Candidate, i).grid);
}

GPtrArray *
pz_akari_mend_one_cell (PzAkariRepairContext *context, const PzFinding *finding)
{
  g_autoptr (GArray) clues = propose_clues (context, finding);
  GPtrArray *grids = pz_grids_new ();

  try_candidates (context, clues, grids);
  if (grids->len == 0)
    {
      g_autoptr (GArray) redrawings = propose_redrawing (context, finding);

      try_candidates (context, redrawings, grids);
    }
  return grids;
}
