#pragma once

#include "gui/layer.h"

extern const PzLiveLayer pz_math_layers[];
