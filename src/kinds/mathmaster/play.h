#pragma once

#include "core/play.h"

extern const PzPlayRules pz_math_play_rules;
