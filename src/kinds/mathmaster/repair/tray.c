/* Taking unsafe decoys out of the tray, or swapping them for safe ones. */
#include <glib/gi18n.h>

#include "kinds/mathmaster/decoy-candidates.h"
#include "kinds/mathmaster/decoys.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/repair/fewest.h"
#include "kinds/mathmaster/repair/orders.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"

/* Making a trial puzzle, for each of its tiles. */
#define TRIAL_WORK 32

/* A decoy is known by its index in @decoys. Removing one removes the later copies of its face too,
 * so that an answer with n extra copies is stopped by removing the nth. */
typedef struct
{
  const PzMathRepairContext *context;
  const GArray *decoys;
  PzMathAllowance allowance;
} Removal;

static GArray *
removed_tiles (const GArray *decoys, const GArray *chosen)
{
  g_autofree gboolean *gone = g_new0 (gboolean, decoys->len);
  const PzToken *faces = (const PzToken *) decoys->data;
  GArray *tiles = pz_tokens_new ();

  for (guint i = 0; i < chosen->len; i++)
    gone[g_array_index (chosen, guint, i)] = TRUE;
  for (guint i = 0; i < decoys->len; i++)
    {
      gone[i] |= i > 0 && gone[i - 1] && faces[i - 1] == faces[i];
      if (gone[i])
        g_array_append_val (tiles, faces[i]);
    }
  return tiles;
}

/* Appends the index of the last copy of each decoy face that @other_answer uses. */
static void
list_remedies (const Removal *removal, const PzGrid *other_answer, GArray *remedies)
{
  const PzPuzzle *puzzle = removal->context->puzzle;
  g_autoptr (GArray) meant = pz_math_tiles_used (puzzle, removal->context->intended);
  g_autoptr (GArray) used = pz_math_tiles_used (puzzle, other_answer);
  g_autoptr (GArray) extra = pz_math_tiles_without (used, meant);
  const PzToken *faces = (const PzToken *) extra->data;

  for (guint i = 0, matched = 0; matched < extra->len; i++)
    if (g_array_index (removal->decoys, PzToken, i) == faces[matched]
        && (++matched == extra->len || faces[matched] != faces[matched - 1]))
      g_array_append_val (remedies, i);
}

static PzMathOutcome
find_other_answer (const GArray *chosen, GArray *remedies, gpointer data)
{
  Removal *removal = data;
  const PzMathRepairContext *context = removal->context;
  g_autoptr (GArray) removed = removed_tiles (removal->decoys, chosen);
  g_autoptr (PzPuzzle) trial = pz_math_without_tiles (context->puzzle, removed);
  g_autoptr (GArray) kept = pz_math_tiles_without (removal->decoys, removed);
  g_autoptr (PzMathSolver) solver = pz_math_solver_new (trial, context->shape, &removal->allowance);
  PzMathOutcome outcome = PZ_MATH_REFUTED;
  g_autoptr (PzGrid) other_answer = NULL;

  pz_math_allowance_spend (&removal->allowance, (guint64) pz_math (trial)->tray->len * TRIAL_WORK);
  for (guint i = 0; i < kept->len && outcome == PZ_MATH_REFUTED; i++)
    {
      const PzMathQuestion question =
          pz_math_decoy_question (trial, context->intended, g_array_index (kept, PzToken, i));

      if (pz_math_tiles_count (pz_math_report (context->report)->unsafe_decoys, question.face) > 0)
        outcome = pz_math_solver_find (solver, &question, &other_answer);
    }
  if (other_answer != NULL)
    list_remedies (removal, other_answer, remedies);
  return outcome;
}

static void
offer_removal (PzMathRepairContext *context, const GArray *tiles)
{
  g_autoptr (PzPuzzle) after = pz_math_without_tiles (context->puzzle, tiles);

  pz_math_offer (context, after, tiles->len, pz_math_order_to_remove_decoys (tiles));
}

static void
offer_swap (PzMathRepairContext *context, const GArray *tiles)
{
  PzMathAllowance allowance = pz_math_small_allowance (context->budget);
  g_autoptr (GArray) candidates = pz_math_allowed_decoy_candidates (
      context->puzzle, context->intended, context->budget->cancellable);
  g_autoptr (PzPuzzle) after = pz_math_without_tiles (context->puzzle, tiles);
  g_autoptr (GArray) added = pz_tokens_new ();
  g_autofree char *old_names = pz_math_tiles_text (tiles);
  g_autofree char *new_names = NULL;

  for (guint i = 0;
       i < candidates->len && added->len < tiles->len && pz_math_allowance_spend (&allowance, 0);
       i++)
    {
      const PzToken face = g_array_index (candidates, PzMathDecoyCandidate, i).face;

      if (pz_math_tiles_count (pz_math (context->puzzle)->tray, face) == 0
          && pz_math_try_decoy (after, context->shape, context->intended, face, &allowance, NULL)
                 == PZ_MATH_REFUTED)
        {
          g_array_append_val (pz_math_writable (after)->tray, face);
          g_array_append_val (added, face);
        }
    }
  if (added->len < tiles->len)
    return;

  pz_math_sort_faces (pz_math_writable (after)->tray);
  new_names = pz_math_tiles_text (added);
  pz_math_offer (
      context, after, tiles->len,
      g_strdup_printf (ngettext ("Swap the decoy %s for %s, which is safe",
                                 "Swap the decoys %s for %s, which are safe", tiles->len),
                       old_names, new_names));
}

static void
offer_removing_all (PzMathRepairContext *context, const GArray *decoys)
{
  g_autoptr (GArray) tiles = pz_tokens_new ();

  for (guint i = 0; i < decoys->len; i++)
    if (pz_math_tiles_count (pz_math_report (context->report)->unsafe_decoys,
                             g_array_index (decoys, PzToken, i))
        > 0)
      g_array_append_val (tiles, g_array_index (decoys, PzToken, i));
  offer_removal (context, tiles);
}

void
pz_math_mend_decoys (PzMathRepairContext *context)
{
  g_autoptr (GArray) decoys = pz_math_tiles_left (context->puzzle, context->intended);
  Removal removal = { context, decoys, pz_math_small_allowance (context->budget) };
  g_autoptr (GPtrArray) sets =
      pz_math_fewest_changes (find_other_answer, &removal, context->breadth, &removal.allowance);

  if (sets->len == 0)
    offer_removing_all (context, decoys);
  for (guint i = 0; i < sets->len; i++)
    {
      g_autoptr (GArray) tiles = removed_tiles (decoys, g_ptr_array_index (sets, i));

      offer_removal (context, tiles);
      if (i == 0 && context->breadth > 1)
        offer_swap (context, tiles);
    }
}
