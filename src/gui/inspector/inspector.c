#include "gui/inspector/inspector.h"

#include <glib/gi18n.h>

#include "gui/kind-ui.h"

struct _PzInspector
{
  PzPanel parent_instance;
  GtkStack *kinds;
  GtkLabel *how_to_play;
};

G_DEFINE_FINAL_TYPE (PzInspector, pz_inspector, PZ_TYPE_PANEL)

static void
refresh (PzInspector *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);

  if (puzzle == NULL)
    return;
  /* GTK 4.8 tells screen readers of every page of a stack that is not hidden itself. */
  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    gtk_widget_set_visible (gtk_stack_get_child_by_name (self->kinds, (*ui)->kind->name),
                            (*ui)->kind == puzzle->kind);
  gtk_stack_set_visible_child_name (self->kinds, puzzle->kind->name);
  if (pz_playtest_is_playing (editor->playtest))
    gtk_label_set_text (self->how_to_play, _ (pz_kind_ui_find (puzzle->kind)->how_to_play));
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, refresh, panel);
  pz_editor_follow (editor->playtest, refresh, panel);
}

static void
pz_inspector_class_init (PzInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_VERDICT_CARD);
  g_type_ensure (PZ_TYPE_FINDINGS);
  g_type_ensure (PZ_TYPE_PATH_PANEL);
  g_type_ensure (PZ_TYPE_DETAILS);
  g_type_ensure (PZ_TYPE_TESTERS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, PzInspector, kinds);
  gtk_widget_class_bind_template_child (widget_class, PzInspector, how_to_play);
}

static void
pz_inspector_init (PzInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    {
      GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_widget_add_css_class (page, "sections");
      gtk_box_append (GTK_BOX (page), pz_assistant_new ((*ui)->kind, (*ui)->assistance));
      gtk_box_append (GTK_BOX (page), g_object_new ((*ui)->rules_type (), NULL));
      gtk_stack_add_named (self->kinds, page, (*ui)->kind->name);
    }
}
