/* A kind's choices in the Generate dialog.
 *
 * Signal "changed": the settings changed. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_RECIPE (pz_recipe_get_type ())
G_DECLARE_DERIVABLE_TYPE (PzRecipe, pz_recipe, PZ, RECIPE, AdwPreferencesGroup)

struct _PzRecipeClass
{
  AdwPreferencesGroupClass parent_class;

  char *(*spell) (PzRecipe *self, GError **error);
  void (*show) (PzRecipe *self, const char *settings);
};

/* The choices as the first part of a puzzle number, new; NULL if they do not go together. */
char *pz_recipe_spell (PzRecipe *self, GError **error);

/* Sets the choices from such a part, which must be valid. */
void pz_recipe_show (PzRecipe *self, const char *settings);

/* For the templates of subclasses, to connect their controls to. */
void pz_recipe_changed (PzRecipe *self);
