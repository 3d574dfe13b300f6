#include "gui/akari/ui.h"

#include "gui/spin-row.h"
#include "gui/widgets.h"
#include "kinds/akari/generate.h"

struct _PzAkariGeneratorForm
{
  PzGeneratorForm parent_instance;
  PzSpinRow *width;
  PzSpinRow *height;
  AdwComboRow *goal;
  AdwComboRow *difficulty;
  AdwComboRow *symmetry;
  PzSpinRow *walls;
  PzToggleRow *clues;
  AdwComboRow *lesson;
  AdwExpanderRow *more;
};

G_DEFINE_FINAL_TYPE (PzAkariGeneratorForm, pz_akari_generator_form, PZ_TYPE_GENERATOR_FORM)

static char *
spell (PzGeneratorForm *form, GError **error)
{
  const PzAkariGeneratorForm *self = PZ_AKARI_GENERATOR_FORM (form);
  const PzAkariSettings settings = {
    .width = pz_spin_row_get_value (self->width),
    .height = pz_spin_row_get_value (self->height),
    .goal = adw_combo_row_get_selected (self->goal),
    .difficulty = adw_combo_row_get_selected (self->difficulty),
    .symmetry = adw_combo_row_get_selected (self->symmetry),
    .walls = pz_spin_row_get_value (self->walls),
    .clues = pz_toggle_row_get_bits (self->clues),
    .lesson = pz_lesson_row_get (self->lesson, &pz_akari_kind),
  };

  return pz_akari_settings_spell (&settings, error);
}

static void
show_settings (PzAkariGeneratorForm *self, const PzAkariSettings *settings)
{
  const PzAkariSettings *usual = &pz_akari_default_settings;

  pz_spin_row_set_value (self->width, settings->width);
  pz_spin_row_set_value (self->height, settings->height);
  adw_combo_row_set_selected (self->goal, settings->goal);
  adw_combo_row_set_selected (self->difficulty, settings->difficulty);
  adw_combo_row_set_selected (self->symmetry, settings->symmetry);
  pz_spin_row_set_value (self->walls, settings->walls);
  pz_toggle_row_set_bits (self->clues, settings->clues);
  pz_lesson_row_set (self->lesson, &pz_akari_kind, settings->lesson);

  /* No setting that is in force stays out of sight. */
  if (settings->symmetry != usual->symmetry || settings->walls != usual->walls
      || settings->clues != usual->clues || settings->lesson != NULL)
    adw_expander_row_set_expanded (self->more, TRUE);
}

static void
show (PzGeneratorForm *form, const char *text)
{
  PzAkariSettings settings;

  if (pz_akari_settings_parse (text, &settings, NULL))
    show_settings (PZ_AKARI_GENERATOR_FORM (form), &settings);
}

static void
use_preset (GtkWidget *widget, const char *action, GVariant *side)
{
  pz_spin_row_set_value (PZ_AKARI_GENERATOR_FORM (widget)->width, g_variant_get_int32 (side));
  pz_spin_row_set_value (PZ_AKARI_GENERATOR_FORM (widget)->height, g_variant_get_int32 (side));
}

static void
pz_akari_generator_form_class_init (PzAkariGeneratorFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_GENERATOR_FORM_CLASS (klass)->spell = spell;
  PZ_GENERATOR_FORM_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/akari/generator-form.ui");
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, width);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, height);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, goal);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, difficulty);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, symmetry);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, walls);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, clues);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, lesson);
  gtk_widget_class_bind_template_child (widget_class, PzAkariGeneratorForm, more);
  gtk_widget_class_bind_template_callback (widget_class, pz_generator_form_changed);
  gtk_widget_class_install_action (widget_class, "form.preset", "i", use_preset);
}

static void
pz_akari_generator_form_init (PzAkariGeneratorForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PzAkariSymmetry symmetry = 0; symmetry < PZ_AKARI_N_SYMMETRIES; symmetry++)
    pz_combo_row_add (self->symmetry, pz_akari_symmetry_title (symmetry));
  pz_akari_fill_clue_row (self->clues);
  pz_difficulty_row_fill (self->difficulty);
  pz_lesson_row_fill (self->lesson, &pz_akari_kind, PZ_GRADE_HARD);
  show_settings (self, &pz_akari_default_settings);
}
