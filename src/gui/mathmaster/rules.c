#include "gui/mathmaster/ui.h"

#include <glib/gi18n.h>

#include "gui/field.h"
#include "gui/mathmaster/keypad.h"
#include "gui/spin-row.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/edit.h"

struct _PzMathRulesPanel
{
  PzPanel parent_instance;
  GtkWidget *results;
  GtkWidget *order;
  GtkWidget *tray_row;
  GtkWidget *tray;
  AdwExpanderRow *faces;
  PzSpinRow *min;
  PzSpinRow *max;
  PzToggleRow *operators;
};

G_DEFINE_FINAL_TYPE (PzMathRulesPanel, pz_math_rules_panel, PZ_TYPE_PANEL)

static gboolean
is_math (const PzBoard *board, const PzBoard *selected)
{
  return board->puzzle->kind == &pz_math_kind;
}

static PzMathRules
get_rules (const PzBoard *board)
{
  return pz_math (board->puzzle)->rules;
}

static PzBoard *
with_rules (const PzBoard *board, const PzMathRules *rules)
{
  g_autoptr (PzPuzzle) edited = pz_math_with_rules (board->puzzle, rules);

  return pz_board_with_puzzle (board, edited);
}

static guint
get_results (const PzBoard *board)
{
  return get_rules (board).results;
}

static PzBoard *
set_results (const PzBoard *board, guint results)
{
  PzMathRules rules = get_rules (board);

  rules.results = results;
  return with_rules (board, &rules);
}

static guint
get_order (const PzBoard *board)
{
  return get_rules (board).order;
}

static PzBoard *
set_order (const PzBoard *board, guint order)
{
  PzMathRules rules = get_rules (board);

  rules.order = order;
  return with_rules (board, &rules);
}

static guint
get_min (const PzBoard *board)
{
  return get_rules (board).min;
}

static PzBoard *
set_min (const PzBoard *board, guint min)
{
  PzMathRules rules = get_rules (board);

  rules.min = min;
  rules.max = MAX (rules.max, min);
  return with_rules (board, &rules);
}

static guint
get_max (const PzBoard *board)
{
  return get_rules (board).max;
}

static PzBoard *
set_max (const PzBoard *board, guint max)
{
  PzMathRules rules = get_rules (board);

  rules.max = max;
  rules.min = MIN (rules.min, max);
  return with_rules (board, &rules);
}

static guint
get_operators (const PzBoard *board)
{
  return get_rules (board).operators;
}

static PzBoard *
set_operators (const PzBoard *board, guint operators)
{
  PzMathRules rules = get_rules (board);

  rules.operators = operators;
  return with_rules (board, &rules);
}

static guint
get_tray (const PzBoard *board)
{
  return pz_math (board->puzzle)->tray != NULL;
}

static PzBoard *
set_tray (const PzBoard *board, guint tray)
{
  g_autoptr (PzPuzzle) edited = pz_math_with_tray (board->puzzle, tray != 0);

  return pz_board_with_puzzle (board, edited);
}

static void
summarise_faces (PzMathRulesPanel *self)
{
  const PzPuzzle *puzzle = pz_editor_get_puzzle_of (pz_panel_get_editor (self), &pz_math_kind);
  const gboolean mixed = pz_field_is_mixed (self->min) || pz_field_is_mixed (self->max)
                         || pz_field_is_mixed (self->operators);
  g_autoptr (GString) text = g_string_new (NULL);
  const PzMathRules *rules;

  if (puzzle == NULL)
    return;
  rules = &pz_math (puzzle)->rules;
  g_string_printf (text, "%u–%u ", rules->min, rules->max);
  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    if (rules->operators & PZ_MATH_OPERATOR_BIT (token))
      pz_math_append_label (g_string_append_c (text, ' '), token);
  adw_expander_row_set_subtitle (self->faces, mixed ? _ ("Mixed") : text->str);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  static const PzField results = { get_results, set_results, .suits = is_math };
  static const PzField order = { get_order, set_order, .suits = is_math };
  static const PzField tray = { get_tray, set_tray, .suits = is_math };
  static const PzField min = { get_min, set_min, .suits = is_math };
  static const PzField max = { get_max, set_max, .suits = is_math };
  static const PzField operators = { get_operators, set_operators, .suits = is_math };
  PzMathRulesPanel *self = PZ_MATH_RULES_PANEL (panel);

  pz_field_bind (editor->document, &results, NULL, self->results, self->results);
  pz_field_bind (editor->document, &order, NULL, self->order, self->order);
  pz_field_bind (editor->document, &tray, NULL, self->tray_row, self->tray);
  pz_field_bind (editor->document, &min, "range", self->min, pz_spin_row_get_button (self->min));
  pz_field_bind (editor->document, &max, "range", self->max, pz_spin_row_get_button (self->max));
  pz_field_bind (editor->document, &operators, NULL, self->operators, self->operators);
  pz_editor_follow (editor->document, summarise_faces, self);
  summarise_faces (self);
}

static void
pz_math_rules_panel_class_init (PzMathRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_SPIN_ROW);
  g_type_ensure (PZ_TYPE_TOGGLE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/rules.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, results);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, order);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, tray_row);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, tray);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, faces);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, min);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, max);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, operators);
}

static void
pz_math_rules_panel_init (PzMathRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_math_fill_operator_row (self->operators);
  pz_expander_row_open_in_view (self->faces);
}
