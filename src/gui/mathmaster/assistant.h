#pragma once

#include "gui/panel.h"

GType pz_math_assistant_get_type (void);
