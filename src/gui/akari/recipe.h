/* The settings of the Akari generator. */
#pragma once

#include "gui/recipe.h"

#define PZ_TYPE_AKARI_RECIPE (pz_akari_recipe_get_type ())
G_DECLARE_FINAL_TYPE (PzAkariRecipe, pz_akari_recipe, PZ, AKARI_RECIPE, PzRecipe)
