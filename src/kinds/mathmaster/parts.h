/* The parts of the kind that others reach only through its PzKind. */
#pragma once

#include "core/house-rules.h"
#include "core/page.h"

extern const PzAuthoring pz_math_authoring;
extern const PzCodec pz_math_codec;
extern const PzHouseRule pz_math_house_rules[];
extern const PzPageRules pz_math_page_rules;
extern const PzPlayRules pz_math_play_rules;

void pz_math_repair (const PzRepair *repair);
