#include "gui/mathmaster/recipe.h"

/* PLACEHOLDER */
GType
pz_math_recipe_get_type (void)
{
  return ADW_TYPE_BIN;
}
