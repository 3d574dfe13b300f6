/* Second answers, and whether the layout or a decoy lets them in. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/check/findings.h"
#include "kinds/mathmaster/decoys.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/verify.h"

/* Verifying and showing an answer, for each of its cells. */
#define ANSWER_WORK 64

static void
report_second_answer (const PzMathCheck *check, const PzGrid *second)
{
  const PzGrid *first = check->report->solution;
  const gboolean rearranged = check->intended != NULL && pz_math (check->puzzle)->tray != NULL;
  g_autoptr (GArray) cells = pz_grid_differences (first, second);
  const PzCell cell = g_array_index (cells, PzCell, 0);
  g_autofree char *place = pz_text_place (first, cell);
  g_autofree char *one = pz_math_label (first->cells[cell]);
  g_autofree char *other = pz_math_label (second->cells[cell]);
  PzFinding *finding = pz_report_add (
      check->report, &pz_finding_multiple_solutions,
      rearranged
          /* Translators: a place, then two tiles. */
          ? _ ("The same tiles fit in another arrangement: the blank at %s can be %s or %s.")
          /* Translators: a place, then two numbers or operators. */
          : _ ("There is more than one answer: the blank at %s can be %s or %s."),
      place, one, other);

  pz_finding_add_cells (finding, cells);
  if (check->intended != NULL)
    pz_finding_show (finding, _ ("Intended answer"), first, cells)->tone = PZ_TONE_GOOD;
  else
    pz_finding_show (finding, _ ("First answer"), first, cells);
  pz_finding_show (finding, _ ("Second answer"), second, cells);
}

void
pz_math_report_two_answers (const PzMathCheck *check)
{
  report_second_answer (check, check->report->second_solution);
}

/* An answer that fails the verifier becomes the report's second, which makes the check fail. */
static void
count_other_answer (const PzMathCheck *check, const PzGrid *answer)
{
  PzReport *report = check->report;

  report->solutions = PZ_SOLUTIONS_MANY;
  if (report->second_solution == NULL || !pz_math_verify (check->puzzle, answer))
    pz_grid_replace (&report->second_solution, answer);
}

static void
report_rearrangement (const PzMathCheck *check, PzMathAllowance *allowance)
{
  g_autoptr (GArray) tiles = pz_math_tiles_used (check->puzzle, check->intended);
  g_autoptr (PzPuzzle) bare = pz_math_with_tiles (check->puzzle, tiles);
  g_autoptr (PzMathSolver) solver = pz_math_solver_new (bare, check->shape, allowance);
  g_autoptr (PzGrid) answer = NULL;
  const PzMathQuestion question = { .intended = check->intended };

  if (pz_math_solver_find (solver, &question, &answer) == PZ_MATH_UNDECIDED)
    {
      PzFinding *finding = pz_report_add (
          check->report, &pz_finding_search_limit,
          _ ("The search ended before it could rule out another arrangement of the same tiles."));

      pz_math_solver_add_open_cells (solver, finding->cells);
    }
  if (answer == NULL)
    return;
  count_other_answer (check, answer);
  report_second_answer (check, answer);
}

/* Adds @answer to @opened, and its decoys to the unsafe ones. FALSE if it uses no decoy. */
static gboolean
note_unsafe_decoys (const PzMathCheck *check, const PzGrid *answer, GPtrArray *opened)
{
  g_autoptr (PzOverlay) overlay = pz_math_show_opened (check->puzzle, check->intended, answer);
  GArray *unsafe = pz_math_report (check->report)->unsafe_decoys;
  g_autoptr (GArray) newly_unsafe = pz_math_tiles_without (overlay->tiles, unsafe);

  if (newly_unsafe->len == 0)
    return FALSE;
  g_array_append_vals (unsafe, newly_unsafe->data, newly_unsafe->len);
  g_ptr_array_add (opened, g_steal_pointer (&overlay));
  return TRUE;
}

/* Asks about each decoy face that no answer has shown unsafe yet. Returns those left undecided. */
static GArray *
try_decoys (const PzMathCheck *check, PzMathSolver *solver, PzMathAllowance *allowance,
            GPtrArray *opened)
{
  const GArray *unsafe = pz_math_report (check->report)->unsafe_decoys;
  g_autoptr (GArray) decoys = pz_math_tiles_left (check->puzzle, check->intended);
  g_autoptr (GArray) faces = pz_math_tiles_distinct (decoys);
  g_autoptr (GArray) undecided = pz_tokens_new ();

  for (guint i = 0; i < faces->len && !pz_budget_is_cancelled (check->budget); i++)
    {
      const PzToken face = g_array_index (faces, PzToken, i);
      const PzMathQuestion question = pz_math_decoy_question (check->puzzle, check->intended, face);
      g_autoptr (PzGrid) answer = NULL;

      if (pz_math_tiles_count (unsafe, face) > 0)
        continue;
      if (pz_math_solver_find (solver, &question, &answer) == PZ_MATH_UNDECIDED)
        g_array_append_val (undecided, face);
      if (answer == NULL)
        continue;
      pz_math_allowance_spend (allowance, (guint64) pz_grid_area (answer) * ANSWER_WORK);
      count_other_answer (check, answer);
      note_unsafe_decoys (check, answer, opened);
    }
  return pz_math_tiles_without (undecided, unsafe);
}

/* The cells in which the answers of @opened put their decoys. */
static GArray *
find_decoy_cells (const PzGrid *grid, const GPtrArray *opened)
{
  g_autofree gboolean *takes_decoy = g_new0 (gboolean, pz_grid_area (grid));
  GArray *cells = pz_cells_new ();

  for (guint i = 0; i < opened->len; i++)
    {
      const PzOverlay *overlay = g_ptr_array_index (opened, i);

      for (guint j = 0; j < overlay->cells->len; j++)
        {
          const PzCell cell = g_array_index (overlay->cells, PzCell, j);

          if (!takes_decoy[cell])
            takes_decoy[cell] =
                pz_math_tiles_count (overlay->tiles, overlay->answer->cells[cell]) > 0;
        }
    }
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (takes_decoy[cell])
      g_array_append_val (cells, cell);
  return cells;
}

static void
report_unsafe_decoys (const PzMathCheck *check, const GPtrArray *opened)
{
  const GArray *unsafe = pz_math_report (check->report)->unsafe_decoys;
  g_autoptr (GArray) cells = find_decoy_cells (check->puzzle->grid, opened);
  g_autofree char *names = pz_math_tiles_text (unsafe);
  g_autofree char *place = pz_text_place (check->puzzle->grid, g_array_index (cells, PzCell, 0));
  PzFinding *finding = pz_report_add (
      check->report, &pz_math_decoy_opens_answer,
      /* Translators: a tile or a list of tiles, then a place. */
      ngettext ("The decoy %s opens another answer: it fits at %s.",
                "The decoys %s open another answer: one of them fits at %s.", unsafe->len),
      names, place);

  pz_finding_add_cells (finding, cells);
  g_array_append_vals (finding->tiles, unsafe->data, unsafe->len);
  pz_finding_show (finding, _ ("Intended answer"), check->intended, cells)->tone = PZ_TONE_GOOD;
  for (guint i = 0; i < opened->len; i++)
    g_ptr_array_add (finding->overlays, pz_overlay_ref (g_ptr_array_index (opened, i)));
}

static void
report_undecided_decoys (const PzMathCheck *check, const GArray *undecided)
{
  g_autofree char *names = pz_math_tiles_text (undecided);
  PzFinding *finding = pz_report_add (
      check->report, &pz_finding_search_limit,
      ngettext ("The search ended before it could prove the decoy %s safe.",
                "The search ended before it could prove the decoys %s safe.", undecided->len),
      names);

  g_array_append_vals (finding->tiles, undecided->data, undecided->len);
}

void
pz_math_report_second_answers (const PzMathCheck *check, PzMathSolver *solver,
                               PzMathAllowance *allowance)
{
  PzReport *report = check->report;
  g_autoptr (GPtrArray) opened = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_overlay_unref);
  g_autoptr (GArray) undecided = NULL;

  if (report->second_solution != NULL
      && !note_unsafe_decoys (check, report->second_solution, opened))
    pz_math_report_two_answers (check);
  else
    report_rearrangement (check, allowance);

  undecided = try_decoys (check, solver, allowance, opened);
  pz_math_sort_faces (pz_math_report (report)->unsafe_decoys);
  if (opened->len > 0)
    report_unsafe_decoys (check, opened);
  if (undecided->len > 0)
    report_undecided_decoys (check, undecided);

  /* Any other answer would be a rearrangement or use a decoy. */
  if (report->second_solution == NULL && pz_report_find (report, &pz_finding_search_limit) == NULL)
    report->solutions = PZ_SOLUTIONS_ONE;
}
