/* Judging and helping a player. A position is the grid with some of its blanks filled. */
#pragma once

#include "core/play.h"

extern const PzPlayRules pz_math_play_rules;
