#include "gui/mathmaster/ui.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "gui/mathmaster/keypad.h"
#include "gui/spin-row.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/generate.h"

struct _PzMathGeneratorForm
{
  PzGeneratorForm parent_instance;
  AdwComboRow *mode;
  PzSpinRow *level;
  AdwComboRow *results;
  AdwComboRow *size;
  AdwComboRow *difficulty;
  PzToggleRow *operators;
  PzSpinRow *min;
  PzSpinRow *max;
  PzSpinRow *max_width;
  PzSpinRow *max_height;
  AdwComboRow *lesson;
  AdwExpanderRow *more;

  PzMathOperators usual_operators; /* of the mode that is on show */
};

G_DEFINE_FINAL_TYPE (PzMathGeneratorForm, pz_math_generator_form, PZ_TYPE_GENERATOR_FORM)

static char *
spell (PzGeneratorForm *form, GError **error)
{
  const PzMathGeneratorForm *self = PZ_MATH_GENERATOR_FORM (form);
  const PzMathOperators operators = pz_toggle_row_get_bits (self->operators);
  PzMathSettings settings = pz_math_default_settings;

  settings.mode = adw_combo_row_get_selected (self->mode);
  settings.level = pz_spin_row_get_value (self->level);
  settings.results = adw_combo_row_get_selected (self->results);
  settings.size = PZ_MATH_MIN_CROSSWORD + 2 * adw_combo_row_get_selected (self->size);
  settings.difficulty = adw_combo_row_get_selected (self->difficulty);
  settings.operators = operators != self->usual_operators ? operators : 0;
  settings.min = pz_spin_row_get_value (self->min);
  settings.max = pz_spin_row_get_value (self->max);
  settings.lesson = pz_lesson_row_get (self->lesson, &pz_math_kind);
  if (settings.mode != PZ_MATH_MODE_CROSSWORD)
    {
      settings.max_width = pz_spin_row_get_value (self->max_width);
      settings.max_height = pz_spin_row_get_value (self->max_height);
    }

  if (operators != 0)
    return pz_math_settings_spell (&settings, error);
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("Allow at least one operator"));
  return NULL;
}

static void
show_settings (PzMathGeneratorForm *self, const PzMathSettings *settings)
{
  const PzMathSettings *usual = &pz_math_default_settings;

  adw_combo_row_set_selected (self->mode, settings->mode);
  pz_spin_row_set_value (self->level, settings->level);
  adw_combo_row_set_selected (self->results, settings->results);
  adw_combo_row_set_selected (self->size, (settings->size - PZ_MATH_MIN_CROSSWORD) / 2);
  adw_combo_row_set_selected (self->difficulty, settings->difficulty);
  self->usual_operators = pz_math_mode_operators (settings->mode);
  pz_toggle_row_set_bits (self->operators,
                          settings->operators != 0 ? settings->operators : self->usual_operators);
  pz_spin_row_set_value (self->min, settings->min);
  pz_spin_row_set_value (self->max, settings->max);
  pz_spin_row_set_value (self->max_width, settings->max_width);
  pz_spin_row_set_value (self->max_height, settings->max_height);
  pz_lesson_row_set (self->lesson, &pz_math_kind, settings->lesson);

  /* No setting that is in force stays out of sight. */
  if (settings->operators != 0 || settings->min != usual->min || settings->max != usual->max
      || MIN (settings->max_width, settings->max_height) < usual->max_width
      || settings->lesson != NULL)
    adw_expander_row_set_expanded (self->more, TRUE);
}

static void
show (PzGeneratorForm *form, const char *text)
{
  PzMathSettings settings;

  if (pz_math_settings_parse (text, &settings, NULL))
    show_settings (PZ_MATH_GENERATOR_FORM (form), &settings);
}

static void
change_mode (PzMathGeneratorForm *self)
{
  const PzMathMode mode = adw_combo_row_get_selected (self->mode);

  /* The operators follow the mode until the designer chooses their own. */
  if (pz_toggle_row_get_bits (self->operators) == self->usual_operators)
    pz_toggle_row_set_bits (self->operators, pz_math_mode_operators (mode));
  self->usual_operators = pz_math_mode_operators (mode);
  gtk_widget_set_visible (GTK_WIDGET (self->size), mode == PZ_MATH_MODE_CROSSWORD);
  pz_generator_form_changed (PZ_GENERATOR_FORM (self));
}

static void
pz_math_generator_form_class_init (PzMathGeneratorFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_GENERATOR_FORM_CLASS (klass)->spell = spell;
  PZ_GENERATOR_FORM_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/generator-form.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, mode);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, level);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, results);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, size);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, difficulty);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, operators);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, min);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, max);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, max_width);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, max_height);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, lesson);
  gtk_widget_class_bind_template_child (widget_class, PzMathGeneratorForm, more);
  gtk_widget_class_bind_template_callback (widget_class, change_mode);
  gtk_widget_class_bind_template_callback (widget_class, pz_generator_form_changed);
}

static void
pz_math_generator_form_init (PzMathGeneratorForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_math_fill_operator_row (self->operators);
  pz_difficulty_row_fill (self->difficulty);
  pz_lesson_row_fill (self->lesson, &pz_math_kind, PZ_GRADE_HARD);
  for (PzMathMode mode = 0; mode < PZ_MATH_N_MODES; mode++)
    pz_combo_row_add (self->mode, pz_math_mode_title (mode));
  show_settings (self, &pz_math_default_settings);
}
