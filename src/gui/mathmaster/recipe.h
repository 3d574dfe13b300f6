/* The settings of the MathMaster generator. */
#pragma once

#include "gui/recipe.h"

#define PZ_TYPE_MATH_RECIPE (pz_math_recipe_get_type ())
G_DECLARE_FINAL_TYPE (PzMathRecipe, pz_math_recipe, PZ, MATH_RECIPE, PzRecipe)
