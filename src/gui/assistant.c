#include "gui/assistant.h"

#include <glib/gi18n.h>

#include "gui/widgets.h"

struct _PzAssistant
{
  PzPanel parent_instance;
  GtkBox *box;
  AdwPreferencesGroup *choices;
  PzConstraintsPanel *constraints;
  GtkListBox *advice;

  const PzKind *kind;
  const PzAssistance *assistance;
  gboolean advised;
};

G_DEFINE_FINAL_TYPE (PzAssistant, pz_assistant, PZ_TYPE_PANEL)

/* Outdated advice is dimmed and stays in place, so that nothing jumps under the pointer. */
static void
follow_live_check (PzAssistant *self)
{
  PzEditor *editor = pz_panel_get_editor (self);
  gconstpointer result = pz_editor_get_puzzle_of (editor, self->kind) != NULL
                             ? pz_live_check_ask (editor->live_check, self->assistance->analysis)
                             : NULL;

  if (result != NULL && !self->advised)
    {
      AdwActionRow *row = self->assistance->advise (editor, result);

      pz_list_box_clear (self->advice);
      if (row != NULL)
        pz_list_box_add (self->advice, row);
    }
  self->advised = result != NULL;
  gtk_widget_set_sensitive (GTK_WIDGET (self->advice), self->advised);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  const PzAssistant *self = PZ_ASSISTANT (panel);

  pz_editor_follow (editor->live_check, follow_live_check, panel);
  for (const PzFinishChoice *choice = self->assistance->choices; choice->title != NULL; choice++)
    {
      PzFinishRow *row = g_object_new (PZ_TYPE_FINISH_ROW, "title", _ (choice->title), "subtitle",
                                       _ (choice->subtitle), NULL);

      pz_finish_row_connect (row, editor, choice->finish);
      adw_preferences_group_add (self->choices, GTK_WIDGET (row));
    }
}

static void
pz_assistant_class_init (PzAssistantClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_CONSTRAINTS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/assistant.ui");
  gtk_widget_class_bind_template_child (widget_class, PzAssistant, box);
  gtk_widget_class_bind_template_child (widget_class, PzAssistant, choices);
  gtk_widget_class_bind_template_child (widget_class, PzAssistant, constraints);
  gtk_widget_class_bind_template_child (widget_class, PzAssistant, advice);
}

static void
pz_assistant_init (PzAssistant *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pz_assistant_new (const PzKind *kind, const PzAssistance *assistance)
{
  PzAssistant *self = g_object_new (PZ_TYPE_ASSISTANT, NULL);

  self->kind = kind;
  self->assistance = assistance;
  pz_constraints_panel_set_kind (self->constraints, kind);
  if (assistance->offer_constraints != NULL)
    assistance->offer_constraints (self->constraints);
  if (assistance->advice_comes_first)
    gtk_box_reorder_child_after (self->box, GTK_WIDGET (self->advice), NULL);
  return GTK_WIDGET (self);
}
