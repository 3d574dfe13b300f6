#include "core/fix.h"

#include <glib/gi18n.h>

static void
free_fix (gpointer data)
{
  PzFix *fix = data;

  g_free (fix->summary);
  g_free (fix->effect);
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
  fix->cells =
      before->grid->width == after->grid->width && before->grid->height == after->grid->height
          ? pz_grid_differences (before->grid, after->grid)
          : pz_cells_new ();
  fix->changes = fix->cells->len;
  g_ptr_array_add (fixes, fix);
  return fix;
}

char *
pz_fix_join_orders (const char *first, const char *second)
{
  /* Translators: two orders, one after the other: "Add 5 to the tray. Remove the decoy 7". */
  return first != NULL ? g_strdup_printf (_ ("%s. %s"), first, second) : g_strdup (second);
}

gboolean
pz_report_adds_nothing (const PzReport *after, const PzReport *before)
{
  for (guint i = 0; i < after->findings->len; i++)
    if (pz_report_find (before, ((const PzFinding *) g_ptr_array_index (after->findings, i))->code)
        == NULL)
      return FALSE;
  return TRUE;
}
