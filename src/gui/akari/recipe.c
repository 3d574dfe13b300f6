#include "gui/akari/recipe.h"

#include "kinds/akari/generate.h"

struct _PzAkariRecipe
{
  PzRecipe parent_instance;
  GtkAdjustment *width;
  GtkAdjustment *height;
  AdwComboRow *goal;
  AdwComboRow *difficulty;
  AdwComboRow *symmetry;
  GtkAdjustment *walls;
};

G_DEFINE_FINAL_TYPE (PzAkariRecipe, pz_akari_recipe, PZ_TYPE_RECIPE)

static char *
spell (PzRecipe *recipe, GError **error)
{
  const PzAkariRecipe *self = PZ_AKARI_RECIPE (recipe);
  const PzAkariSettings settings = {
    .width = (guint) gtk_adjustment_get_value (self->width),
    .height = (guint) gtk_adjustment_get_value (self->height),
    .goal = adw_combo_row_get_selected (self->goal),
    .difficulty = adw_combo_row_get_selected (self->difficulty),
    .symmetry = adw_combo_row_get_selected (self->symmetry),
    .walls = (guint) gtk_adjustment_get_value (self->walls),
  };

  return pz_akari_settings_spell (&settings, error);
}

static void
show_settings (PzAkariRecipe *self, const PzAkariSettings *settings)
{
  gtk_adjustment_set_value (self->width, settings->width);
  gtk_adjustment_set_value (self->height, settings->height);
  adw_combo_row_set_selected (self->goal, settings->goal);
  adw_combo_row_set_selected (self->difficulty, settings->difficulty);
  adw_combo_row_set_selected (self->symmetry, settings->symmetry);
  gtk_adjustment_set_value (self->walls, settings->walls);
}

static void
show (PzRecipe *recipe, const char *text)
{
  PzAkariSettings settings;

  if (pz_akari_settings_parse (text, &settings, NULL))
    show_settings (PZ_AKARI_RECIPE (recipe), &settings);
}

static void
use_preset (GtkWidget *widget, const char *action, GVariant *side)
{
  gtk_adjustment_set_value (PZ_AKARI_RECIPE (widget)->width, g_variant_get_int32 (side));
  gtk_adjustment_set_value (PZ_AKARI_RECIPE (widget)->height, g_variant_get_int32 (side));
}

static void
pz_akari_recipe_class_init (PzAkariRecipeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_RECIPE_CLASS (klass)->spell = spell;
  PZ_RECIPE_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/akari/recipe.ui");
  gtk_widget_class_bind_template_child (widget_class, PzAkariRecipe, width);
  gtk_widget_class_bind_template_child (widget_class, PzAkariRecipe, height);
  gtk_widget_class_bind_template_child (widget_class, PzAkariRecipe, goal);
  gtk_widget_class_bind_template_child (widget_class, PzAkariRecipe, difficulty);
  gtk_widget_class_bind_template_child (widget_class, PzAkariRecipe, symmetry);
  gtk_widget_class_bind_template_child (widget_class, PzAkariRecipe, walls);
  gtk_widget_class_bind_template_callback (widget_class, pz_recipe_changed);
  gtk_widget_class_install_action (widget_class, "recipe.preset", "i", use_preset);
}

static void
pz_akari_recipe_init (PzAkariRecipe *self)
{
  g_autoptr (GtkStringList) symmetries = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (PzAkariSymmetry symmetry = 0; symmetry < PZ_AKARI_N_SYMMETRIES; symmetry++)
    gtk_string_list_append (symmetries, pz_akari_symmetry_title (symmetry));
  adw_combo_row_set_model (self->symmetry, G_LIST_MODEL (symmetries));
  show_settings (self, &pz_akari_default_settings);
}
