#pragma once

#include "core/stars.h"

extern const PzStarRules pz_akari_star_rules;
