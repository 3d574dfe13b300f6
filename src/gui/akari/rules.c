#include "gui/akari/rules.h"

#include <glib/gi18n.h>

#include "gui/akari/stars-panel.h"
#include "kinds/akari/edit.h"

struct _PzAkariRules
{
  PzPanel parent_instance;
  AdwComboRow *goal;
};

G_DEFINE_FINAL_TYPE (PzAkariRules, pz_akari_rules, PZ_TYPE_PANEL)

static void
follow_document (PzAkariRules *self)
{
  static const char *const meanings[] = {
    [PZ_AKARI_GOAL_PAR] = N_ ("Players hunt for the fewest bulbs"),
    [PZ_AKARI_GOAL_UNIQUE] = N_ ("Classic Akari, with one solution"),
  };
  const PzPuzzle *puzzle = pz_editor_get_puzzle_of (pz_panel_get_editor (self), &pz_akari_kind);

  if (puzzle == NULL)
    return;
  adw_combo_row_set_selected (self->goal, pz_akari (puzzle)->goal);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->goal), _ (meanings[pz_akari (puzzle)->goal]));
}

static void
edit_goal (PzAkariRules *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = pz_editor_get_puzzle_of (editor, &pz_akari_kind);
  g_autoptr (PzPuzzle) edited = NULL;

  if (puzzle == NULL)
    return;
  edited = pz_akari_with_goal (puzzle, adw_combo_row_get_selected (self->goal));
  pz_document_set_puzzle (editor->document, edited, NULL);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  PzAkariRules *self = PZ_AKARI_RULES (panel);

  pz_editor_follow (editor->document, follow_document, self);
  follow_document (self);
  g_signal_connect_swapped (self->goal, "notify::selected", G_CALLBACK (edit_goal), self);
}

static void
pz_akari_rules_class_init (PzAkariRulesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_AKARI_STARS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/akari/rules.ui");
  gtk_widget_class_bind_template_child (widget_class, PzAkariRules, goal);
}

static void
pz_akari_rules_init (PzAkariRules *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
