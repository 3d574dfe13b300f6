#include "formats/game/write/compare.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/edit.h"
#include "core/error.h"
#include "formats/game/write/members.h"
#include "formats/spelling/registry.h"

static gboolean
refuse (const char *member, GError **error)
{
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("The game’s file cannot hold its “%s”"),
               member);
  return FALSE;
}

/* A list of cells does not keep an empty margin. */
static gboolean
have_same_grid (const PzPuzzle *a, const PzPuzzle *b)
{
  g_autoptr (PzPuzzle) first = NULL;
  g_autoptr (PzPuzzle) second = NULL;

  if (pz_grid_equal (a->grid, b->grid) || pz_spelling_of (a->kind)->empty_is_cell)
    return pz_grid_equal (a->grid, b->grid);
  first = pz_edit_trim (a);
  second = pz_edit_trim (b);
  return pz_grid_equal (first->grid, second->grid);
}

static gboolean
have_same_tiles (const PzPuzzle *a, const PzPuzzle *b)
{
  const PzTraySpelling *tray = pz_spelling_of (a->kind)->tray;
  const GArray *first = tray != NULL ? tray->get (a) : NULL;
  g_autoptr (GArray) left =
      tray != NULL && tray->get (b) != NULL ? g_array_copy ((GArray *) tray->get (b)) : NULL;

  if (first == NULL || left == NULL)
    return first == left;
  for (guint i = 0; i < first->len; i++)
    {
      guint at = 0;

      while (at < left->len
             && g_array_index (left, PzToken, at) != g_array_index (first, PzToken, i))
        at++;
      if (at == left->len)
        return FALSE;
      g_array_remove_index_fast (left, at);
    }
  return left->len == 0;
}

static gboolean
is_approved (const PzBoard *board)
{
  g_autoptr (PzReport) report = pz_check (board, PZ_DEFAULT_BUDGET, NULL);

  return report != NULL && pz_report_verdict (report) == PZ_VERDICT_APPROVED;
}

/* A new level comes under the game's rules, and must be no worse for it. */
static gboolean
keeps_verdict (const PzBoard *board, const PzBoard *back, GError **error)
{
  g_autoptr (GString) own = g_string_new (NULL);
  g_autoptr (GString) theirs = g_string_new (NULL);

  board->puzzle->kind->spell_rules (board->puzzle, own);
  board->puzzle->kind->spell_rules (back->puzzle, theirs);
  if (g_string_equal (own, theirs) || is_approved (back) || !is_approved (board))
    return TRUE;
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("It would not be approved under the game’s rules"));
  return FALSE;
}

gboolean
pz_level_compare (const PzBoard *old, const PzBoard *board, const PzBoard *back, GError **error)
{
  /* These are compared apart, or follow from the puzzle. */
  static const char *const apart[] = { "grid", "solution", "tray", "par", NULL };
  const PzPuzzle *puzzle = back->puzzle;
  g_auto (PzBoardMembers) before = pz_board_members_new (old);
  g_auto (PzBoardMembers) wanted = pz_board_members_new (old != NULL ? board : NULL);
  g_auto (PzBoardMembers) found = pz_board_members_new (old != NULL ? back : NULL);

  if (!have_same_grid (board->puzzle, puzzle))
    return refuse ("grid", error);
  if (!have_same_tiles (board->puzzle, puzzle))
    return refuse ("tray", error);
  if (puzzle->solution == NULL && old != NULL && old->puzzle->solution != NULL)
    return refuse ("solution", error);
  if (puzzle->solution != NULL && !puzzle->kind->verify (puzzle, puzzle->solution) && old != NULL
      && !pz_grid_equal (puzzle->solution, board->puzzle->solution))
    return refuse ("solution", error);

  for (const PzNode *member = wanted.tree->root->first; member != NULL; member = member->next)
    if (!g_strv_contains (apart, member->name)
        && !(board->id_is_assigned && g_str_equal (member->name, "id"))
        && !pz_nodes_equal (member, pz_board_members_get (&before, member->name))
        && !pz_nodes_equal (member, pz_board_members_get (&found, member->name)))
      return refuse (member->name, error);
  return old != NULL || keeps_verdict (board, back, error);
}
