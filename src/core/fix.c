#include "core/fix.h"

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
pz_fixes_add (GPtrArray *fixes, PzFindingCode mends, const PzPuzzle *before, const PzPuzzle *after,
              char *summary)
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
