#include "gui/akari/ui.h"

#include <glib/gi18n.h>

#include "gui/akari/stars-panel.h"
#include "gui/field.h"
#include "kinds/akari/edit.h"

struct _PzAkariRules
{
  PzPanel parent_instance;
  AdwComboRow *goal;
};

G_DEFINE_FINAL_TYPE (PzAkariRules, pz_akari_rules, PZ_TYPE_PANEL)

static guint
get_goal (const PzBoard *board)
{
  return pz_akari (board->puzzle)->goal;
}

static PzBoard *
set_goal (const PzBoard *board, guint goal)
{
  g_autoptr (PzPuzzle) edited = pz_akari_with_goal (board->puzzle, goal);

  return pz_board_with_puzzle (board, edited);
}

static gboolean
is_akari (const PzBoard *board, const PzBoard *selected)
{
  return board->puzzle->kind == &pz_akari_kind;
}

static void
explain_goal (gpointer row, const PzBoard *board)
{
  static const char *const meanings[] = {
    [PZ_AKARI_GOAL_PAR] = N_ ("Players hunt for the fewest bulbs"),
    [PZ_AKARI_GOAL_UNIQUE] = N_ ("Classic Akari, with one solution"),
  };

  adw_action_row_set_subtitle (row, _ (meanings[get_goal (board)]));
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  static const PzField goal = { get_goal, set_goal, .suits = is_akari, .prepare = explain_goal };
  AdwComboRow *row = PZ_AKARI_RULES (panel)->goal;

  pz_field_bind (editor->document, &goal, NULL, row, row);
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
