#include "gui/board/tools.h"

typedef struct
{
  PzCanvas *canvas;
} PzToolsPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PzTools, pz_tools, PZ_TYPE_PANEL)

static guint changed_signal;

static void
pz_tools_finalize (GObject *object)
{
  PzToolsPrivate *priv = pz_tools_get_instance_private (PZ_TOOLS (object));

  g_clear_object (&priv->canvas);
  G_OBJECT_CLASS (pz_tools_parent_class)->finalize (object);
}

static void
pz_tools_class_init (PzToolsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_tools_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pz_tools_init (PzTools *self)
{
}

void
pz_tools_class_set_up (PzToolsClass *klass, const char *resource, const char *prefix,
                       const GActionEntry *actions, int n_actions)
{
  klass->prefix = prefix;
  klass->actions = actions;
  klass->n_actions = n_actions;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), resource);
  gtk_widget_class_bind_template_child_full (GTK_WIDGET_CLASS (klass), "menu", FALSE, 0);
}

PzTools *
pz_tools_new (GType type, PzCanvas *canvas, GtkWidget *scope)
{
  PzTools *self = g_object_new (type, NULL);
  PzToolsPrivate *priv = pz_tools_get_instance_private (self);
  const PzToolsClass *klass = PZ_TOOLS_GET_CLASS (self);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  priv->canvas = g_object_ref (canvas);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), klass->actions, klass->n_actions, self);
  gtk_widget_insert_action_group (scope, klass->prefix, G_ACTION_GROUP (actions));
  return self;
}

PzCanvas *
pz_tools_get_canvas (gpointer tools)
{
  const PzToolsPrivate *priv = pz_tools_get_instance_private (PZ_TOOLS (tools));

  return priv->canvas;
}

PzCursor *
pz_tools_get_cursor (gpointer tools)
{
  return pz_canvas_get_cursor (pz_tools_get_canvas (tools));
}

GMenuModel *
pz_tools_get_menu (gpointer tools)
{
  return G_MENU_MODEL (gtk_widget_get_template_child (tools, G_OBJECT_TYPE (tools), "menu"));
}

void
pz_tools_changed (gpointer tools)
{
  g_signal_emit (tools, changed_signal, 0);
}

void
pz_tools_apply (gpointer tools, PzPuzzle *edited, const char *gesture)
{
  pz_document_set_puzzle (pz_panel_get_editor (tools)->document, edited, gesture);
  pz_puzzle_unref (edited);
}

void
pz_tools_play (gpointer tools, const PzGrid *position, gboolean amend)
{
  PzPlaytest *playtest = pz_panel_get_editor (tools)->playtest;

  if (amend && !pz_grid_equal (position, pz_playtest_get_position (playtest)))
    pz_playtest_undo (playtest);
  pz_playtest_move (playtest, position);
}
