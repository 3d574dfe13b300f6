#include "config.h"

#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "core/house-rules.h"
#include "core/text.h"
#include "editor/arrange.h"
#include "editor/selection.h"
#include "editor/substitute.h"
#include "gui/dialogs/fix-all.h"
#include "gui/dialogs/generate.h"
#include "gui/dialogs/house-rules.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/number-as.h"
#include "gui/kind-ui.h"
#include "kinds/registry.h"
#include "playtest/results.h"

/* Few enough to keep a puzzle number short. */
#define FRESH_SEEDS 1000000

static void
add_board (GSimpleAction *action, GVariant *name, gpointer window)
{
  PzWindow *self = window;
  const PzKind *kind = pz_kind_find (g_variant_get_string (name, NULL));

  g_return_if_fail (kind != NULL);

  g_autoptr (PzPuzzle) puzzle = pz_kind_ui_find (kind)->new_puzzle ();
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (PzHouseRules) rules = pz_house_rules_read (pz_window_get_pack (self));
  g_autoptr (PzBoard) ruled = NULL;
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  g_autoptr (GSettings) settings = g_settings_new (PZ_APP_ID);
  g_autofree char *author = g_settings_get_string (settings, "author");

  if (!pz_text_is_empty (author))
    board->author = g_steal_pointer (&author);
  ruled = pz_house_rules_apply (rules, board, PZ_HOUSE_APPLY_ALL, NULL);
  g_ptr_array_add (boards, ruled);
  if (pz_window_insert (self, boards, TRUE))
    g_action_group_activate_action (window, "mode", g_variant_new_string ("edit"));
}

static void
add_generated (PzWindow *self, const GPtrArray *boards)
{
  if (pz_window_insert (self, boards, TRUE))
    pz_window_focus_canvas (self);
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzGenerateDialog *dialog = pz_generate_dialog_new (window, pz_window_get_pack (window));

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (add_generated), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
edit_house_rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_house_rules_present (window, pz_window_get_document (window));
}

/* Nobody numbers one board, so then the whole pack is meant. */
static void
number_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = pz_window_get_document (window);

  if (pz_document_get_chosen (document)->len == 1)
    pz_selection_choose_all (document);
  pz_number_as_present (window, document);
}

static void
fix (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = pz_window_get_document (window);
  const gboolean all = g_str_equal (g_action_get_name (G_ACTION (action)), "fix-all");
  g_autoptr (PzInput) input = pz_input_new ();

  pz_document_add_to_input (document, input);
  pz_fix_dialog_present (window, document, input, all ? NULL : pz_document_get_chosen (document));
}

static gpointer
make_boards (gconstpointer request, PzWorker *worker, GError **error)
{
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);

  return pz_substitution_run (request, &parallel, error);
}

static void
use_boards (gpointer window, gconstpointer request, gconstpointer boards, const GError *error)
{
  g_autoptr (GError) refusal = NULL;

  if (boards == NULL)
    pz_notice_present (window, _ ("Could Not Add the Boards"), error->message);
  else if (!pz_substitution_apply (request, boards, pz_window_get_document (window), &refusal))
    pz_notice_present (window, _ ("Could Not Add the Boards"), refusal->message);
}

static void
substitute (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const PzWork work = {
    .run = make_boards,
    .done = use_boards,
    .free_input = (GDestroyNotify) pz_substitution_free,
    .free_result = (GDestroyNotify) g_ptr_array_unref,
  };
  const gboolean between = g_str_equal (g_action_get_name (G_ACTION (action)), "insert-between");
  g_autoptr (PzCurve) curve =
      pz_overview_make_curve (pz_window_get_editor (window)->overview, NULL);
  g_autoptr (GError) error = NULL;
  PzSubstitution *request =
      pz_substitution_new (curve, pz_document_get_chosen (pz_window_get_document (window)), between,
                           g_random_int_range (0, FRESH_SEEDS), &error);

  if (request != NULL)
    pz_window_run (window, _ ("Generating…"), PZ_ACTIVITY_READS, &work, request);
  else
    pz_window_toast (window, "%s", error->message);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (PzPack) chosen = pz_selection_pick (pz_window_get_document (window));

  pz_window_insert (window, chosen->boards, TRUE);
}

static void
delete_boards (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const guint count = pz_document_get_chosen (pz_window_get_document (window))->len;

  pz_selection_delete (pz_window_get_document (window));
  pz_window_toast (window, ngettext ("%u board deleted", "%u boards deleted", count), count);
}

static void
move_to (GSimpleAction *action, GVariant *place, gpointer window)
{
  pz_selection_move_before (pz_window_get_document (window), g_variant_get_uint32 (place));
}

static void
move_up (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_selection_move_up (pz_window_get_document (window));
}

static void
move_down (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_selection_move_down (pz_window_get_document (window));
}

static gboolean
has_same_order (const PzPack *a, const PzPack *b)
{
  return memcmp (a->boards->pdata, b->boards->pdata, a->boards->len * sizeof (gpointer)) == 0;
}

static void
sort (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = pz_window_get_document (window);
  guint pending;
  g_autoptr (PzCurve) curve =
      pz_overview_make_curve (pz_window_get_editor (window)->overview, &pending);
  g_autoptr (GArray) order =
      pz_curve_sort (curve, g_str_equal (g_action_get_name (G_ACTION (action)), "sort-by-role"));
  guint selected = pz_document_get_selected (document);
  g_autoptr (PzPack) sorted = pz_arrange_reorder (curve->pack, order, &selected);

  if (pending > 0)
    pz_window_toast (window, "%s", _ ("Some boards are still being graded"));
  else if (!has_same_order (sorted, curve->pack))
    pz_document_set_pack (document, sorted, selected, NULL);
}

static void
go_to_fault (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!pz_overview_go_to_fault (pz_window_get_editor (window)->overview,
                                g_str_equal (g_action_get_name (G_ACTION (action)), "next-fault")))
    pz_window_toast (window, "%s", _ ("No board has a fault"));
}

static void
select_previous (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = pz_window_get_document (window);

  pz_document_select (document, MAX (pz_document_get_selected (document), 1) - 1);
}

static void
select_next (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = pz_window_get_document (window);

  pz_document_select (document, pz_document_get_selected (document) + 1);
}

static void
remove_results (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = pz_window_get_document (window);
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (document));

  pz_results_remove_all (pack);
  pz_document_set_pack (document, pack, pz_document_get_selected (document), NULL);
  pz_window_toast (window, "%s", _ ("Results removed"));
}

void
pz_add_board_actions (PzWindow *self)
{
  static const GActionEntry actions[] = { { "new-board", add_board, "s" },
                                          { "generate", generate },
                                          { "house-rules", edit_house_rules } };
  static const GActionEntry on_boards[] = {
    { "duplicate", duplicate },
    { "delete", delete_boards },
    { "move-to", move_to, "u" },
    { "move-up", move_up },
    { "move-down", move_down },
    { "number-as", number_as },
    { "fix-all", fix },
    { "fix-selected", fix },
    { "replace-similar", substitute },
    { "insert-between", substitute },
    { "remove-results", remove_results },
    { "sort", sort },
    { "sort-by-role", sort },
    { "next-fault", go_to_fault },
    { "previous-fault", go_to_fault },
    { "next-board", select_next },
    { "previous-board", select_previous },
  };

  pz_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  pz_window_add_actions_on_boards (self, on_boards, G_N_ELEMENTS (on_boards));
}
