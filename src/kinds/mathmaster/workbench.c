#include "kinds/mathmaster/workbench.h"

#include "kinds/mathmaster/decoy-candidates.h"
#include "kinds/mathmaster/decoys.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/verify.h"

static void
free_decoy (gpointer data)
{
  PzMathDecoy *decoy = data;

  pz_overlay_unref (decoy->overlay);
  g_free (decoy);
}

/* Takes @overlay. */
static void
add_decoy (GPtrArray *decoys, PzToken face, PzOverlay *overlay)
{
  PzMathDecoy *decoy = g_new (PzMathDecoy, 1);

  *decoy = (PzMathDecoy){ face, overlay };
  g_ptr_array_add (decoys, decoy);
}

static PzOverlay *
show_candidate (const PzMathDecoyCandidate *candidate, const PzGrid *intended)
{
  g_autofree char *reason = pz_math_decoy_candidate_reason (candidate, intended);

  return pz_overlay_new_at (reason, PZ_TONE_NEUTRAL, intended, candidate->cell);
}

GPtrArray *
pz_math_suggest_decoys (const PzPuzzle *puzzle, const PzReport *report, guint most,
                        const PzBudget *budget)
{
  const GArray *tray = pz_math (puzzle)->tray;
  PzMathAllowance allowance = pz_math_allowance (budget);
  GPtrArray *safe = g_ptr_array_new_with_free_func (free_decoy);
  g_autoptr (PzMathShape) shape = NULL;
  g_autoptr (GArray) candidates = NULL;

  if (pz_math_report (report)->unsafe_decoys == NULL || tray->len >= PZ_MATH_MAX_TILES)
    return safe;

  shape = pz_math_shape_new (puzzle->grid);
  candidates = pz_math_allowed_decoy_candidates (puzzle, report->solution, budget->cancellable);
  for (guint i = 0;
       i < candidates->len && safe->len < most && pz_math_allowance_spend (&allowance, 0); i++)
    {
      const PzMathDecoyCandidate *candidate = &g_array_index (candidates, PzMathDecoyCandidate, i);

      if (pz_math_tiles_count (tray, candidate->face) == 0
          && pz_math_try_decoy (puzzle, shape, report->solution, candidate->face, &allowance, NULL)
                 == PZ_MATH_REFUTED)
        add_decoy (safe, candidate->face, show_candidate (candidate, report->solution));
    }
  return safe;
}

/* Adds @face to @unsafe if it opens an answer. FALSE if that stays undecided. */
static gboolean
weigh_face (const PzPuzzle *puzzle, const PzMathShape *shape, const PzGrid *intended, PzToken face,
            PzMathAllowance *allowance, GPtrArray *unsafe)
{
  g_autoptr (PzGrid) answer = NULL;
  g_autoptr (PzPuzzle) with_tile = NULL;
  PzOverlay *overlay;

  if (pz_math_try_decoy (puzzle, shape, intended, face, allowance, &answer) == PZ_MATH_REFUTED)
    return TRUE;
  if (answer == NULL)
    return FALSE;

  with_tile = pz_puzzle_copy (puzzle);
  g_array_append_val (pz_math_writable (with_tile)->tray, face);
  if (!pz_math_verify (with_tile, answer))
    return FALSE;

  overlay = pz_math_show_opened (puzzle, intended, answer);
  overlay->puzzle = g_steal_pointer (&with_tile);
  add_decoy (unsafe, face, overlay);
  return TRUE;
}

GPtrArray *
pz_math_list_unsafe_faces (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget,
                           gboolean *complete)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathAllowance allowance = pz_math_allowance (budget);
  GPtrArray *unsafe = g_ptr_array_new_with_free_func (free_decoy);
  PzMathRules rules = pz_math (puzzle)->rules;
  g_autoptr (GArray) faces = NULL;
  guint decided = 0;

  /* The rules' operators bind only a player who types. */
  rules.operators = G_MAXUINT;
  faces = pz_math_allowed_faces (&rules);
  for (guint i = 0; pz_math_report (report)->unsafe_decoys != NULL && i < faces->len
                    && pz_math_allowance_spend (&allowance, 0);
       i++)
    decided += weigh_face (puzzle, shape, report->solution, g_array_index (faces, PzToken, i),
                           &allowance, unsafe);

  if (complete != NULL)
    *complete = decided == faces->len;
  return unsafe;
}
