#pragma once

#include "gui/kind-ui.h"

extern const PzKindUi pz_math_ui;
