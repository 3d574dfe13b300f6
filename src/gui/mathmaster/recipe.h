#pragma once

#include "gui/panel.h"

GType pz_math_recipe_get_type (void);
