#include <glib/gi18n.h>

#include "core/authoring.h"
#include "core/json/nodes.h"
#include "kinds/mathmaster/candidates.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/finish.h"
#include "kinds/mathmaster/parts.h"
#include "kinds/mathmaster/repair/orders.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/workbench.h"

#define MOST_NEW_DECOYS 8

static gboolean
shows_a_number (const PzGrid *grid)
{
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_math_is_number (grid->cells[cell]))
      return TRUE;
  return FALSE;
}

/* A blank has no value, and nothing says what it might be: there is no spare tile or, without a
 * tray, no number at all. */
static gboolean
is_only_a_shape (const PzPuzzle *puzzle)
{
  g_autoptr (GArray) spare = pz_math_tiles_left (puzzle, puzzle->solution);

  if (pz_grid_count (pz_edit_answer (puzzle), PZ_MATH_BLANK) == 0)
    return FALSE;
  return pz_math (puzzle)->tray != NULL ? spare->len == 0
                                        : !shows_a_number (pz_edit_answer (puzzle));
}

static const char *
invite (const PzPuzzle *puzzle, const PzReport *report)
{
  if (pz_grid_count (puzzle->grid, PZ_MATH_NO_CELL) == pz_grid_area (puzzle->grid))
    return _ ("Type an equation, such as 12+5=17, or only its shape, such as ?+?=?.");
  if (report != NULL
      && (pz_report_has_flag (report, PZ_FINDING_ENDS_CHECK)
          || report->solutions == PZ_SOLUTIONS_ONE))
    return NULL;
  return is_only_a_shape (puzzle) ? _ ("Type the numbers, or let Fill In the Numbers choose them.")
                                  : NULL;
}

/* Takes @after and @summary. */
static void
add_change (GPtrArray *changes, const PzPuzzle *before, PzPuzzle *after, char *summary)
{
  pz_fixes_add (changes, NULL, before, after, summary);
  pz_puzzle_unref (after);
}

/* A number is hidden, a blank is revealed, or a decoy comes or goes. */
static void
list_changes (const PzPuzzle *puzzle, const PzReport *report, const PzConstraints *constraints,
              const PzBudget *budget, GPtrArray *changes)
{
  g_autoptr (PzPuzzle) stored = pz_math_intend (puzzle, report->solution);
  g_autoptr (GArray) decoys = pz_math_tiles_left (stored, report->solution);
  g_autoptr (GPtrArray) safe = pz_math_suggest_decoys (stored, report, MOST_NEW_DECOYS, budget);
  const PzGrid *grid = puzzle->grid;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const PzRegion region = pz_region_between (grid, cell, cell);

      if (pz_constraints_is_locked (constraints, cell))
        continue;
      if (pz_math_is_number (grid->cells[cell]))
        add_change (changes, puzzle, pz_math_hide (stored, region),
                    pz_math_order_to_hide (report->solution, cell));
      else if (grid->cells[cell] == PZ_MATH_BLANK)
        add_change (changes, puzzle, pz_math_reveal (stored, region),
                    pz_math_order_to_reveal (report->solution, cell));
    }
  for (guint i = 0; i < decoys->len; i++)
    {
      g_autoptr (GArray) tile =
          g_array_append_vals (pz_tokens_new (), &g_array_index (decoys, PzToken, i), 1);

      add_change (changes, puzzle, pz_math_remove_decoy (stored, g_array_index (tile, PzToken, 0)),
                  pz_math_order_to_remove_decoys (tile));
    }
  for (guint i = 0; i < safe->len; i++)
    {
      const PzMathDecoy *decoy = g_ptr_array_index (safe, i);
      g_autoptr (GArray) tile = g_array_append_vals (pz_tokens_new (), &decoy->face, 1);

      add_change (changes, puzzle, pz_math_add_decoy (stored, decoy->face),
                  pz_math_order_to_add_decoys (tile));
    }
}

static void
explain (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget, JsonObject *entry)
{
  g_autoptr (GArray) blanks = pz_math_find_candidates (puzzle, report, budget);
  JsonArray *list = report->solution != NULL ? pz_json_add_array (entry, "candidates") : NULL;

  for (guint i = 0; i < blanks->len; i++)
    {
      const PzMathCandidates *blank = &g_array_index (blanks, PzMathCandidates, i);
      JsonObject *object = pz_json_add_object (list);

      json_object_set_member (object, "cell", pz_json_node_cell (puzzle->grid, blank->cell));
      if (blank->faces != NULL)
        json_object_set_member (object, "tiles",
                                pz_json_node_sorted_tokens (puzzle->kind, blank->faces));
      else
        json_object_set_null_member (object, "tiles");
    }
}

const PzAuthoring pz_math_authoring = { pz_math_finish, invite, list_changes, explain };
