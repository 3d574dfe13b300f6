/* What the window shows: its size and panes, and whether the board is edited or played. */
#include <glib/gi18n.h>

#include "gui/widgets.h"
#include "gui/window/private.h"

static void
change_mode (GSimpleAction *action, GVariant *mode, gpointer window)
{
  const PzWindow *self = window;

  if (g_str_equal (g_variant_get_string (mode, NULL), "edit"))
    pz_playtest_stop (self->editor->playtest);
  else if (!pz_playtest_is_playing (self->editor->playtest))
    pz_playtest_start (self->editor->playtest);

  if (g_str_equal (g_variant_get_string (mode, NULL), "play")
      && !pz_playtest_is_playing (self->editor->playtest))
    pz_window_toast (window, "%s", _ ("A board can be played once it has a solution"));
  pz_board_view_focus_canvas (self->board_view);
}

static void
toggle_play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const gboolean playing = pz_playtest_is_playing (PZ_WINDOW (window)->editor->playtest);

  g_action_group_change_action_state (window, "mode",
                                      g_variant_new_string (playing ? "edit" : "play"));
}

static void
focus_canvas (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_board_view_focus_canvas (PZ_WINDOW (window)->board_view);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const PzEditor *editor = PZ_WINDOW (window)->editor;

  if (pz_playtest_is_playing (editor->playtest))
    pz_playtest_undo (editor->playtest);
  else
    pz_document_undo (editor->document);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const PzEditor *editor = PZ_WINDOW (window)->editor;

  if (pz_playtest_is_playing (editor->playtest))
    pz_playtest_redo (editor->playtest);
  else
    pz_document_redo (editor->document);
}

static void
refresh (PzWindow *self)
{
  PzDocument *document = self->editor->document;
  PzPlaytest *playtest = self->editor->playtest;
  const gboolean playing = pz_playtest_is_playing (playtest);

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "mode")),
      g_variant_new_string (playing ? "play" : "edit"));
  pz_action_enable (self, "undo",
                    playing ? pz_playtest_can_undo (playtest) : pz_document_can_undo (document));
  pz_action_enable (self, "redo",
                    playing ? pz_playtest_can_redo (playtest) : pz_document_can_redo (document));
}

static void
add_pane_action (PzWindow *self, const char *name, AdwFlap *flap)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, flap, "reveal-flap");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  adw_flap_set_reveal_flap (flap, g_settings_get_boolean (self->settings, name));
}

static void
restore_layout (PzWindow *self)
{
  gtk_window_set_default_size (GTK_WINDOW (self),
                               g_settings_get_int (self->settings, "window-width"),
                               g_settings_get_int (self->settings, "window-height"));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  add_pane_action (self, "show-boards", self->boards_flap);
  add_pane_action (self, "show-inspector", self->inspector_flap);
}

static gboolean
store_layout (PzWindow *self)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  /* A pane that a narrow window folded away was not the designer's choice. */
  if (!adw_flap_get_folded (self->boards_flap))
    g_settings_set_boolean (self->settings, "show-boards",
                            adw_flap_get_reveal_flap (self->boards_flap));
  g_settings_set_boolean (self->settings, "show-inspector",
                          adw_flap_get_reveal_flap (self->inspector_flap));
  return GDK_EVENT_PROPAGATE;
}

void
pz_window_add_view_actions (PzWindow *self)
{
  static const GActionEntry actions[] = { { "undo", undo }, { "redo", redo } };
  static const GActionEntry on_boards[] = {
    { "mode", NULL, "s", "'edit'", change_mode },
    { "toggle-play", toggle_play },
    { "focus-canvas", focus_canvas },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  pz_window_add_actions_on_boards (self, on_boards, G_N_ELEMENTS (on_boards));
  restore_layout (self);
  g_signal_connect (self, "close-request", G_CALLBACK (store_layout), NULL);
  pz_editor_follow (self->editor->document, refresh, self);
  pz_editor_follow (self->editor->playtest, refresh, self);
  refresh (self);
}
