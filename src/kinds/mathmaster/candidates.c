#include "kinds/mathmaster/candidates.h"

#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/solve.h"
#include "kinds/mathmaster/tiles.h"

static void
clear_candidates (gpointer data)
{
  g_clear_pointer (&((PzMathCandidates *) data)->faces, g_array_unref);
}

/* One answer shows a candidate for every blank. */
static void
note_answer (GArray *blanks, const PzGrid *answer)
{
  for (guint i = 0; i < blanks->len; i++)
    {
      const PzMathCandidates *blank = &g_array_index (blanks, PzMathCandidates, i);

      if (blank->faces != NULL
          && pz_math_tiles_count (blank->faces, answer->cells[blank->cell]) == 0)
        g_array_append_val (blank->faces, answer->cells[blank->cell]);
    }
}

static void
try_faces (PzMathSolver *solver, GArray *blanks, PzMathCandidates *blank, const PzGrid *like)
{
  g_autoptr (GArray) choices = pz_math_solver_list_choices (solver, blank->cell);

  for (guint i = 0; i < choices->len && blank->faces != NULL; i++)
    {
      const PzMathQuestion question = { .like = like,
                                        .cell = blank->cell,
                                        .filling = g_array_index (choices, PzToken, i) };
      g_autoptr (PzGrid) answer = NULL;

      if (pz_math_tiles_count (blank->faces, question.filling) == 0
          && pz_math_solver_find (solver, &question, &answer) == PZ_MATH_UNDECIDED)
        clear_candidates (blank);
      if (answer != NULL)
        note_answer (blanks, answer);
    }
  if (blank->faces != NULL)
    pz_math_sort_faces (blank->faces);
}

GArray *
pz_math_find_candidates (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathAllowance allowance = pz_math_allowance (budget);
  g_autoptr (PzMathSolver) solver = NULL;
  GArray *blanks = g_array_new (FALSE, FALSE, sizeof (PzMathCandidates));

  g_array_set_clear_func (blanks, clear_candidates);
  if (report->solution == NULL)
    return blanks;

  for (guint i = 0; i < shape->n_blanks; i++)
    g_array_append_vals (blanks, &(PzMathCandidates){ shape->blanks[i].cell, pz_tokens_new () }, 1);
  note_answer (blanks, report->solution);
  if (report->solutions == PZ_SOLUTIONS_ONE)
    return blanks;

  /* The first question prunes the choices for all the others. */
  solver = pz_math_solver_new (puzzle, shape, &allowance);
  pz_math_solver_find (solver, &(const PzMathQuestion){ .like = report->solution }, NULL);
  for (guint i = 0; i < blanks->len; i++)
    try_faces (solver, blanks, &g_array_index (blanks, PzMathCandidates, i), report->solution);
  return blanks;
}

GArray *
pz_math_find_deciding_blanks (const PzPuzzle *puzzle, const PzReport *report,
                              const PzBudget *budget)
{
  const PzGrid *intended = pz_math_intended_answer (puzzle, report);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathAllowance allowance = pz_math_allowance (budget);
  g_autoptr (PzMathSolver) solver = NULL;
  GArray *cells = pz_cells_new ();

  if (report->solutions != PZ_SOLUTIONS_MANY || intended == NULL || shape->n_blanks < 2)
    return cells;

  solver = pz_math_solver_new (puzzle, shape, &allowance);
  for (guint i = 0; i < shape->n_blanks; i++)
    {
      const PzCell cell = shape->blanks[i].cell;
      const PzMathQuestion question = { .intended = intended,
                                        .cell = cell,
                                        .filling = intended->cells[cell] };

      if (report->second_solution->cells[cell] != question.filling
          && pz_math_solver_find (solver, &question, NULL) == PZ_MATH_REFUTED)
        g_array_append_val (cells, cell);
    }
  return cells;
}
