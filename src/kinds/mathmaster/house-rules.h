#pragma once

#include "core/house-rules.h"

extern const PzHouseRule pz_math_house_rules[];
