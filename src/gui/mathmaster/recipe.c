#include "gui/mathmaster/recipe.h"

#include "kinds/mathmaster/generate.h"

struct _PzMathRecipe
{
  PzRecipe parent_instance;
  AdwComboRow *mode;
  GtkAdjustment *level;
  AdwComboRow *results;
  AdwComboRow *size;
};

G_DEFINE_FINAL_TYPE (PzMathRecipe, pz_math_recipe, PZ_TYPE_RECIPE)

static char *
spell (PzRecipe *recipe, GError **error)
{
  const PzMathRecipe *self = PZ_MATH_RECIPE (recipe);
  const PzMathSettings settings = {
    .mode = adw_combo_row_get_selected (self->mode),
    .level = (guint) gtk_adjustment_get_value (self->level),
    .results = adw_combo_row_get_selected (self->results),
    .size = PZ_MATH_MIN_CROSSWORD + 2 * adw_combo_row_get_selected (self->size),
  };

  return pz_math_settings_spell (&settings);
}

static void
show_settings (PzMathRecipe *self, const PzMathSettings *settings)
{
  adw_combo_row_set_selected (self->mode, settings->mode);
  gtk_adjustment_set_value (self->level, settings->level);
  adw_combo_row_set_selected (self->results, settings->results);
  adw_combo_row_set_selected (self->size, (settings->size - PZ_MATH_MIN_CROSSWORD) / 2);
}

static void
show (PzRecipe *recipe, const char *text)
{
  PzMathSettings settings;

  if (pz_math_settings_parse (text, &settings, NULL))
    show_settings (PZ_MATH_RECIPE (recipe), &settings);
}

static void
change_mode (PzMathRecipe *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->size),
                          adw_combo_row_get_selected (self->mode) == PZ_MATH_MODE_CROSSWORD);
  pz_recipe_changed (PZ_RECIPE (self));
}

static void
pz_math_recipe_class_init (PzMathRecipeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_RECIPE_CLASS (klass)->spell = spell;
  PZ_RECIPE_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/recipe.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathRecipe, mode);
  gtk_widget_class_bind_template_child (widget_class, PzMathRecipe, level);
  gtk_widget_class_bind_template_child (widget_class, PzMathRecipe, results);
  gtk_widget_class_bind_template_child (widget_class, PzMathRecipe, size);
  gtk_widget_class_bind_template_callback (widget_class, change_mode);
  gtk_widget_class_bind_template_callback (widget_class, pz_recipe_changed);
}

static void
pz_math_recipe_init (PzMathRecipe *self)
{
  g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (PzMathMode mode = 0; mode < PZ_MATH_N_MODES; mode++)
    gtk_string_list_append (modes, pz_math_mode_title (mode));
  adw_combo_row_set_model (self->mode, G_LIST_MODEL (modes));
  show_settings (self, &(const PzMathSettings) PZ_MATH_DEFAULT_SETTINGS);
}
