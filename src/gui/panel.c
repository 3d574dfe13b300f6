#include "gui/panel.h"

#include "editor/properties.h"

typedef struct
{
  PzEditor *editor;
} PzPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PzPanel, pz_panel, ADW_TYPE_BIN)

static void
pz_panel_finalize (GObject *object)
{
  PzPanelPrivate *priv = pz_panel_get_instance_private (PZ_PANEL (object));

  g_clear_pointer (&priv->editor, pz_editor_unref);
  G_OBJECT_CLASS (pz_panel_parent_class)->finalize (object);
}

static PzPlaytest *
get_playtest (PzPanel *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);

  return editor != NULL ? editor->playtest : NULL;
}

static void
pz_panel_class_init (PzPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_panel_finalize;
  pz_property_add (klass, "playtest", PZ_TYPE_PLAYTEST, G_CALLBACK (get_playtest));
}

static void
pz_panel_init (PzPanel *self)
{
}

PzEditor *
pz_panel_get_editor (gpointer panel)
{
  const PzPanelPrivate *priv = pz_panel_get_instance_private (PZ_PANEL (panel));

  return priv->editor;
}

void
pz_panel_attach_all (GtkWidget *widget, PzEditor *editor)
{
  if (PZ_IS_PANEL (widget) && pz_panel_get_editor (widget) == NULL)
    {
      PzPanelPrivate *priv = pz_panel_get_instance_private (PZ_PANEL (widget));

      priv->editor = pz_editor_ref (editor);
      if (PZ_PANEL_GET_CLASS (widget)->attach != NULL)
        PZ_PANEL_GET_CLASS (widget)->attach (PZ_PANEL (widget), editor);
      pz_properties_notify (widget);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    pz_panel_attach_all (child, editor);
}
