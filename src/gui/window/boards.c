/* Adding, duplicating, deleting and arranging the boards of the pack. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/arrange.h"
#include "editor/ranking.h"
#include "gui/dialogs/notice.h"
#include "gui/kind-ui.h"
#include "gui/welcome.h"
#include "gui/window/private.h"
#include "kinds/registry.h"

static const PzPack *
get_pack (const PzWindow *self)
{
  return pz_document_get_pack (self->editor->document);
}

static guint
place_after (const GArray *chosen)
{
  return chosen->len > 0 ? g_array_index (chosen, guint, chosen->len - 1) + 1 : 0;
}

PzPack *
pz_window_get_chosen (PzWindow *self)
{
  g_autoptr (GArray) chosen = pz_sidebar_get_chosen (self->sidebar);

  return pz_arrange_pick (get_pack (self), chosen);
}

gboolean
pz_window_insert (PzWindow *self, const GPtrArray *boards, gboolean rename)
{
  g_autoptr (GArray) chosen = pz_sidebar_get_chosen (self->sidebar);
  const guint place = place_after (chosen);
  g_autoptr (GError) error = NULL;
  g_autoptr (PzPack) grown = pz_arrange_insert (get_pack (self), place, boards, rename, &error);

  if (grown == NULL)
    {
      pz_notice_present (self, _ ("Could Not Add the Boards"), error->message);
      return FALSE;
    }
  pz_document_set_pack (self->editor->document, grown, place, NULL);
  pz_sidebar_choose (self->sidebar, place, boards->len);
  return TRUE;
}

static void
choose_kind (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_menu_button_popup (PZ_WINDOW (window)->new_button);
}

static void
add_board (GSimpleAction *action, GVariant *name, gpointer window)
{
  PzWindow *self = window;
  const PzKind *kind = pz_kind_find (g_variant_get_string (name, NULL));

  g_return_if_fail (kind != NULL);

  g_autoptr (PzPuzzle) puzzle = pz_kind_ui_find (kind)->new_puzzle ();
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  g_autofree char *author = g_settings_get_string (self->settings, "author");

  if (!pz_text_is_empty (author))
    board->author = g_steal_pointer (&author);
  g_ptr_array_add (boards, board);
  if (pz_window_insert (self, boards, TRUE))
    pz_board_view_focus_canvas (self->board_view);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (PzPack) chosen = pz_window_get_chosen (window);

  pz_window_insert (window, chosen->boards, TRUE);
}

static void
delete_boards (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzWindow *self = window;
  g_autoptr (GArray) chosen = pz_sidebar_get_chosen (self->sidebar);
  g_autoptr (PzPack) rest = pz_arrange_remove (get_pack (self), chosen);

  pz_document_set_pack (self->editor->document, rest, g_array_index (chosen, guint, 0), NULL);
  pz_window_toast (self, ngettext ("%u board deleted", "%u boards deleted", chosen->len),
                   chosen->len);
}

static void
move_before (PzWindow *self, const GArray *chosen, guint place)
{
  guint landed;
  g_autoptr (PzPack) arranged = pz_arrange_move (get_pack (self), chosen, place, &landed);

  if (landed == g_array_index (chosen, guint, 0) && landed + chosen->len == place_after (chosen))
    return;
  pz_document_set_pack (self->editor->document, arranged, landed, NULL);
  pz_sidebar_choose (self->sidebar, landed, chosen->len);
}

static void
move_to (GSimpleAction *action, GVariant *place, gpointer window)
{
  g_autoptr (GArray) chosen = pz_sidebar_get_chosen (PZ_WINDOW (window)->sidebar);

  move_before (window, chosen,
               MIN (g_variant_get_uint32 (place), pz_pack_size (get_pack (window))));
}

static void
move_up (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GArray) chosen = pz_sidebar_get_chosen (PZ_WINDOW (window)->sidebar);

  move_before (window, chosen, MAX (g_array_index (chosen, guint, 0), 1) - 1);
}

static void
move_down (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GArray) chosen = pz_sidebar_get_chosen (PZ_WINDOW (window)->sidebar);

  move_before (window, chosen, MIN (place_after (chosen) + 1, pz_pack_size (get_pack (window))));
}

static gboolean
has_same_order (const PzPack *a, const PzPack *b)
{
  return memcmp (a->boards->pdata, b->boards->pdata, a->boards->len * sizeof (gpointer)) == 0;
}

static void
sort (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzWindow *self = window;
  guint selected = pz_document_get_selected (self->editor->document);
  g_autoptr (PzPack) sorted =
      pz_rank_by_score (get_pack (self), self->editor->live_check, &selected);

  if (sorted == NULL)
    pz_window_toast (self, "%s", _ ("Some boards are still being graded"));
  else if (!has_same_order (sorted, get_pack (self)))
    pz_document_set_pack (self->editor->document, sorted, selected, NULL);
}

static void
select_previous (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = PZ_WINDOW (window)->editor->document;

  pz_document_select (document, MAX (pz_document_get_selected (document), 1) - 1);
}

static void
select_next (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = PZ_WINDOW (window)->editor->document;

  pz_document_select (document, pz_document_get_selected (document) + 1);
}

static void
enable_with_boards (GSimpleAction *action, PzDocument *document)
{
  g_simple_action_set_enabled (action, pz_document_get_board (document) != NULL);
}

void
pz_window_add_actions_on_boards (PzWindow *self, const GActionEntry *entries, gsize count)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, (int) count, self);
  for (gsize i = 0; i < count; i++)
    {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name);

      pz_editor_follow (self->editor->document, enable_with_boards, action);
      enable_with_boards (G_SIMPLE_ACTION (action), self->editor->document);
    }
}

void
pz_window_add_board_actions (PzWindow *self)
{
  static const GActionEntry actions[] = { { "new", choose_kind }, { "new-board", add_board, "s" } };
  static const GActionEntry on_boards[] = {
    { "duplicate", duplicate },    { "delete", delete_boards },
    { "move-to", move_to, "u" },   { "move-up", move_up },
    { "move-down", move_down },    { "sort", sort },
    { "next-board", select_next }, { "previous-board", select_previous },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  pz_window_add_actions_on_boards (self, on_boards, G_N_ELEMENTS (on_boards));
  for (const PzKind *const *kind = pz_kinds; *kind != NULL; kind++)
    {
      g_autofree char *label = pz_new_board_label (*kind);
      g_autofree char *action = g_strconcat ("win.new-board::", (*kind)->name, NULL);

      g_menu_append (self->kinds_menu, label, action);
    }
}
