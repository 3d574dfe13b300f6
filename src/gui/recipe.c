#include "gui/recipe.h"

G_DEFINE_ABSTRACT_TYPE (PzRecipe, pz_recipe, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
pz_recipe_class_init (PzRecipeClass *klass)
{
  changed_signal = g_signal_new ("changed", PZ_TYPE_RECIPE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pz_recipe_init (PzRecipe *self)
{
}

char *
pz_recipe_spell (PzRecipe *self, GError **error)
{
  return PZ_RECIPE_GET_CLASS (self)->spell (self, error);
}

void
pz_recipe_show (PzRecipe *self, const char *settings)
{
  PZ_RECIPE_GET_CLASS (self)->show (self, settings);
}

void
pz_recipe_changed (PzRecipe *self)
{
  g_signal_emit (self, changed_signal, 0);
}
