#include "gui/mathmaster/generator-form.h"

#include "kinds/mathmaster/generate.h"

struct _PzMathGeneratorForm
{
  PzGeneratorForm parent_instance;
  AdwComboRow *mode;
  GtkAdjustment *level;
  AdwComboRow *results;
  AdwComboRow *size;
};

G_DEFINE_FINAL_TYPE (PzMathGeneratorForm, pz_math_generator_form, PZ_TYPE_GENERATOR_FORM)

static char *
spell (PzGeneratorForm *form, GError **error)
{
  const PzMathGeneratorForm *self = PZ_MATH_GENERATOR_FORM (form);
  PzMathSettings settings = pz_math_default_settings;

  settings.mode = adw_combo_row_get_selected (self->mode);
  settings.level = (guint) gtk_adjustment_get_value (self->level);
  settings.results = adw_combo_row_get_selected (self->results);
  settings.size = PZ_MATH_MIN_CROSSWORD + 2 * adw_combo_row_get_selected (self->size);
  return pz_math_settings_spell (&settings, error);
}

static void
show_settings (PzMathGeneratorForm *self, const PzMathSettings *settings)
{
  adw_combo_row_set_selected (self->mode, settings->mode);
  gtk_adjustment_set_value (self->level, settings->level);
  adw_combo_row_set_selected (self->results, settings->results);
  adw_combo_row_set_selected (self->size, (settings->size - PZ_MATH_MIN_CROSSWORD) / 2);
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
  gtk_widget_set_visible (GTK_WIDGET (self->size),
                          adw_combo_row_get_selected (self->mode) == PZ_MATH_MODE_CROSSWORD);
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
  gtk_widget_class_bind_template_callback (widget_class, change_mode);
  gtk_widget_class_bind_template_callback (widget_class, pz_generator_form_changed);
}

static void
pz_math_generator_form_init (PzMathGeneratorForm *self)
{
  g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (PzMathMode mode = 0; mode < PZ_MATH_N_MODES; mode++)
    gtk_string_list_append (modes, pz_math_mode_title (mode));
  adw_combo_row_set_model (self->mode, G_LIST_MODEL (modes));
  show_settings (self, &pz_math_default_settings);
}
