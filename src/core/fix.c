#include "core/fix.h"

#include <glib/gi18n.h>

#include "core/kind.h"

static void
free_fix (gpointer data)
{
  PzFix *fix = data;

  g_free (fix->summary);
  pz_puzzle_unref (fix->puzzle);
  g_array_unref (fix->cells);
  g_free (fix);
}

GPtrArray *
pz_fixes_new (void)
{
  return g_ptr_array_new_with_free_func (free_fix);
}

PzFix *
pz_fixes_add (GPtrArray *fixes, const PzFindingCode *mends, const PzPuzzle *before,
              const PzPuzzle *after, char *summary)
{
  PzFix *fix = g_new0 (PzFix, 1);

  fix->mends = mends;
  fix->summary = summary;
  fix->puzzle = pz_puzzle_ref (after);
  fix->cells = pz_grid_differences (before->grid, after->grid);
  fix->changes = fix->cells->len;
  g_ptr_array_add (fixes, fix);
  return fix;
}

/* An unread solution goes first and alone: the kinds mend only what they can lay over the grid. */
GPtrArray *
pz_fixes_find (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  g_autoptr (PzPuzzle) after = NULL;
  GPtrArray *fixes;
  PzFix *fix;

  if (puzzle->unread_solution.json == NULL
      || pz_report_find (report, &pz_finding_wrong_solution) == NULL)
    return puzzle->kind->repair (puzzle, report, budget);

  after = pz_puzzle_copy (puzzle);
  pz_puzzle_set_solution (after, NULL);
  fixes = pz_fixes_new ();
  fix = pz_fixes_add (fixes, &pz_finding_wrong_solution, puzzle, after,
                      g_strdup (_ ("Remove the stored solution")));
  fix->changes = 1;
  return fixes;
}
