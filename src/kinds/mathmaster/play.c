#include "kinds/mathmaster/play.h"

/* PLACEHOLDER */
const PzPlayRules pz_math_play_rules = { 0 };
