#pragma once

#include "gui/panel.h"

GType pz_akari_recipe_get_type (void);
