#include "gui/board/view-button.h"

#include <glib/gi18n.h>

#include "config.h"
#include "gui/kind-ui.h"
#include "gui/widgets.h"

struct _PzViewButton
{
  PzPanel parent_instance;
  GtkBox *switches;
  GSettings *settings;
  const PzLiveLayer *layers; /* which the menu lists; NULL before the first board */
};

G_DEFINE_FINAL_TYPE (PzViewButton, pz_view_button, PZ_TYPE_PANEL)

static guint changed_signal;

static const PzLiveLayer *
get_layers (PzViewButton *self)
{
  const PzPuzzle *puzzle = pz_document_get_puzzle (pz_panel_get_editor (self)->document);

  return puzzle != NULL ? pz_kind_ui_find (puzzle->kind)->layers : NULL;
}

static GtkWidget *
new_switch (const PzLiveLayer *layer)
{
  g_autofree char *action = g_strconcat ("layers.", layer->key, NULL);
  g_autofree char *markup = g_markup_printf_escaped (
      "%s\n<span size='small' alpha='65%%'>%s</span>", _ (layer->title), _ (layer->legend));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "action-name", action, "child", label, NULL);

  pz_widget_set_accessible_name (button, _ (layer->title));
  return button;
}

static void
follow_document (PzViewButton *self)
{
  if (get_layers (self) == self->layers)
    return;

  self->layers = get_layers (self);
  pz_box_clear (self->switches);
  for (const PzLiveLayer *layer = self->layers; layer != NULL && layer->key != NULL; layer++)
    gtk_box_append (self->switches, new_switch (layer));
}

static void
announce_change (PzViewButton *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, follow_document, panel);
  pz_editor_follow (PZ_VIEW_BUTTON (panel)->settings, announce_change, panel);
  follow_document (PZ_VIEW_BUTTON (panel));
}

static void
pz_view_button_finalize (GObject *object)
{
  g_object_unref (PZ_VIEW_BUTTON (object)->settings);
  G_OBJECT_CLASS (pz_view_button_parent_class)->finalize (object);
}

static void
pz_view_button_class_init (PzViewButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_view_button_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  changed_signal = g_signal_new ("changed", PZ_TYPE_VIEW_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/board/view-button.ui");
  gtk_widget_class_bind_template_child (widget_class, PzViewButton, switches);
}

static void
pz_view_button_init (PzViewButton *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->settings = g_settings_new (PZ_APP_ID);
  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    for (const PzLiveLayer *layer = (*ui)->layers; layer->key != NULL; layer++)
      {
        g_autoptr (GAction) action = g_settings_create_action (self->settings, layer->key);

        g_action_map_add_action (G_ACTION_MAP (actions), action);
      }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "layers", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}

PzOverlay *
pz_view_button_draw_layers (PzViewButton *self, PzCell cell)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const GArray *locked = pz_live_check_get_constraints (editor->live_check)->locked;
  PzOverlay *overlay = pz_overlay_new (NULL, PZ_TONE_NEUTRAL, NULL, NULL);

  overlay->notes = g_array_new (FALSE, FALSE, sizeof (PzNote));
  for (guint i = 0; locked != NULL && i < locked->len; i++)
    g_array_append_vals (overlay->notes,
                         &(PzNote){ g_array_index (locked, PzCell, i), PZ_FACT_LOCKED }, 1);

  for (const PzLiveLayer *layer = get_layers (self); layer != NULL && layer->key != NULL; layer++)
    {
      gconstpointer result = g_settings_get_boolean (self->settings, layer->key)
                                 ? pz_live_check_ask (editor->live_check, layer->analysis)
                                 : NULL;

      if (result != NULL)
        layer->draw (result, pz_document_get_puzzle (editor->document), overlay->notes);
      if (result != NULL && layer->describe != NULL && overlay->caption == NULL)
        overlay->caption = layer->describe (result, cell);
    }
  return overlay;
}

void
pz_view_button_take_offer (PzViewButton *self, PzCell cell, guint slot)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzLiveLayer *layer = get_layers (self);
  g_autoptr (PzPuzzle) edited = NULL;

  while (layer->apply == NULL)
    layer++;
  edited = layer->apply (editor, cell, slot);
  pz_document_set_puzzle (editor->document, edited, NULL);
}
