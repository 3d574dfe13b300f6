/* The rules that stored MathMaster solutions show. */
#pragma once

#include "formats/spelling/spelling.h"

extern const PzRuleOption pz_math_rule_options[];

char *pz_math_suggest_rules (const GPtrArray *puzzles, char **reason);
