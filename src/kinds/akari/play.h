#pragma once

#include "core/play.h"

extern const PzPlayRules pz_akari_play_rules;
