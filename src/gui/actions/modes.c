#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "gui/widgets.h"

static void
change_mode (GSimpleAction *action, GVariant *state, gpointer window)
{
  const PzEditor *editor = pz_window_get_editor (window);
  const char *mode = g_variant_get_string (state, NULL);

  pz_overview_set_active (editor->overview, g_str_equal (mode, "overview"));
  if (!g_str_equal (mode, "play"))
    pz_playtest_stop (editor->playtest);
  else if (!pz_playtest_is_playing (editor->playtest))
    pz_playtest_start (editor->playtest);
  if (g_str_equal (mode, "play") && !pz_playtest_is_playing (editor->playtest))
    pz_window_toast (window, "%s", _ ("A board can be played once it has a solution"));
  pz_window_focus_canvas (window);
}

static void
toggle_play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const gboolean playing = pz_playtest_is_playing (pz_window_get_editor (window)->playtest);

  g_action_group_change_action_state (window, "mode",
                                      g_variant_new_string (playing ? "edit" : "play"));
}

static void
toggle_overview (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const gboolean active = pz_overview_is_active (pz_window_get_editor (window)->overview);

  g_action_group_change_action_state (window, "mode",
                                      g_variant_new_string (active ? "edit" : "overview"));
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_action_group_change_action_state (window, "mode", g_variant_new_string ("overview"));
  pz_window_focus_search (window);
}

static void
focus_canvas (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_window_focus_canvas (window);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const PzEditor *editor = pz_window_get_editor (window);

  if (pz_playtest_is_playing (editor->playtest))
    pz_playtest_undo (editor->playtest);
  else
    pz_document_undo (editor->document);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const PzEditor *editor = pz_window_get_editor (window);

  if (pz_playtest_is_playing (editor->playtest))
    pz_playtest_redo (editor->playtest);
  else
    pz_document_redo (editor->document);
}

static void
refresh (PzWindow *self)
{
  PzDocument *document = pz_window_get_document (self);
  PzPlaytest *playtest = pz_window_get_editor (self)->playtest;
  const gboolean playing = pz_playtest_is_playing (playtest);
  const gboolean overview = pz_overview_is_active (pz_window_get_editor (self)->overview);

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "mode")),
      g_variant_new_string (playing    ? "play"
                            : overview ? "overview"
                                       : "edit"));
  pz_action_enable (self, "undo",
                    playing ? pz_playtest_can_undo (playtest) : pz_document_can_undo (document));
  pz_action_enable (self, "redo",
                    playing ? pz_playtest_can_redo (playtest) : pz_document_can_redo (document));
}

void
pz_add_mode_actions (PzWindow *self)
{
  static const GActionEntry actions[] = { { "undo", undo }, { "redo", redo } };
  static const GActionEntry on_boards[] = {
    { "mode", NULL, "s", "'edit'", change_mode },
    { "toggle-play", toggle_play },
    { "toggle-overview", toggle_overview },
    { "search", search },
    { "focus-canvas", focus_canvas },
  };

  pz_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  pz_window_add_actions_on_boards (self, on_boards, G_N_ELEMENTS (on_boards));
  g_signal_connect_object (pz_window_get_document (self), "notify", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pz_window_get_editor (self)->playtest, "notify", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pz_window_get_editor (self)->overview, "notify", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  refresh (self);
}
