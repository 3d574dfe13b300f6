#include "gui/akari/recipe.h"

/* PLACEHOLDER */
GType
pz_akari_recipe_get_type (void)
{
  return ADW_TYPE_BIN;
}
