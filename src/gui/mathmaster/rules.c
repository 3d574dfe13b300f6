#include "gui/mathmaster/rules.h"

#include "gui/mathmaster/keypad.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/edit.h"

#define OPERATORS_IN_ROW 6

struct _PzMathRulesPanel
{
  PzPanel parent_instance;
  AdwComboRow *results;
  AdwComboRow *order;
  GtkSwitch *tray;
  AdwExpanderRow *faces;
  GtkSpinButton *min;
  GtkSpinButton *max;
  GtkGrid *operator_grid;
  GtkToggleButton *operators[PZ_MATH_LAST_OPERATOR + 1];
  gboolean is_showing; /* whether a change to a control is the panel's own */
};

G_DEFINE_FINAL_TYPE (PzMathRulesPanel, pz_math_rules_panel, PZ_TYPE_PANEL)

static void
summarise_faces (PzMathRulesPanel *self, const PzMathRules *rules)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%u–%u ", rules->min, rules->max);
  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    if (rules->operators & PZ_MATH_OPERATOR_BIT (token))
      pz_math_append_label (g_string_append_c (text, ' '), token);
  adw_expander_row_set_subtitle (self->faces, text->str);
}

static void
follow_document (PzMathRulesPanel *self)
{
  const PzPuzzle *puzzle = pz_editor_get_puzzle_of (pz_panel_get_editor (self), &pz_math_kind);
  const PzMath *math;

  if (puzzle == NULL)
    return;
  math = pz_math (puzzle);
  self->is_showing = TRUE;
  adw_combo_row_set_selected (self->results, math->rules.results);
  adw_combo_row_set_selected (self->order, math->rules.order);
  pz_switch_show (self->tray, math->tray != NULL);
  gtk_spin_button_set_value (self->min, math->rules.min);
  gtk_spin_button_set_value (self->max, math->rules.max);
  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    gtk_toggle_button_set_active (self->operators[token],
                                  (math->rules.operators & PZ_MATH_OPERATOR_BIT (token)) != 0);
  self->is_showing = FALSE;
  summarise_faces (self, &math->rules);
}

/* Where the ends of the range would cross, the one that was moved pushes the other along. */
static PzMathRules
read_rules (PzMathRulesPanel *self, const PzMathRules *old)
{
  PzMathRules rules = { .order = adw_combo_row_get_selected (self->order),
                        .results = adw_combo_row_get_selected (self->results),
                        .min = gtk_spin_button_get_value_as_int (self->min),
                        .max = gtk_spin_button_get_value_as_int (self->max) };

  if (rules.min > rules.max)
    rules.min = rules.max = rules.min != old->min ? rules.min : rules.max;
  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    if (gtk_toggle_button_get_active (self->operators[token]))
      rules.operators |= PZ_MATH_OPERATOR_BIT (token);
  return rules;
}

static void
edit (PzMathRulesPanel *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = editor != NULL ? pz_editor_get_puzzle_of (editor, &pz_math_kind) : NULL;
  g_autoptr (PzPuzzle) ruled = NULL;
  g_autoptr (PzPuzzle) edited = NULL;
  const PzMathRules *old;
  PzMathRules rules;

  if (self->is_showing || puzzle == NULL)
    return;
  old = &pz_math (puzzle)->rules;
  rules = read_rules (self, old);
  ruled = pz_math_with_rules (puzzle, &rules);
  edited = pz_math_with_tray (ruled, gtk_switch_get_active (self->tray));
  pz_document_set_puzzle (editor->document, edited,
                          rules.min != old->min || rules.max != old->max ? "range" : NULL);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, follow_document, panel);
  follow_document (PZ_MATH_RULES_PANEL (panel));
}

static void
pz_math_rules_panel_class_init (PzMathRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/rules.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, results);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, order);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, tray);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, faces);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, min);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, max);
  gtk_widget_class_bind_template_child (widget_class, PzMathRulesPanel, operator_grid);
  gtk_widget_class_bind_template_callback (widget_class, edit);
}

static void
pz_math_rules_panel_init (PzMathRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    {
      const int place = token - PZ_MATH_FIRST_OPERATOR;
      g_autofree char *label = pz_math_label (token);
      GtkWidget *button = gtk_toggle_button_new_with_label (label);

      gtk_widget_set_tooltip_text (button, pz_math_operator_title (token));
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (edit), self);
      gtk_grid_attach (self->operator_grid, button, place % OPERATORS_IN_ROW,
                       place / OPERATORS_IN_ROW, 1, 1);
      self->operators[token] = GTK_TOGGLE_BUTTON (button);
    }
}
