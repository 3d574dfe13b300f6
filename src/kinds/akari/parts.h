/* The parts of the kind that others reach only through its PzKind. */
#pragma once

#include "core/house-rules.h"
#include "core/page.h"

extern const PzAuthoring pz_akari_authoring;
extern const PzCodec pz_akari_codec;
extern const PzHouseRule pz_akari_house_rules[];
extern const PzPageRules pz_akari_page_rules;
extern const PzPlayRules pz_akari_play_rules;
extern const PzStarRules pz_akari_star_rules;

void pz_akari_check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report);
void pz_akari_repair (const PzRepair *repair);
PzScene *pz_akari_scene (const PzPuzzle *puzzle, const PzOverlay *overlay);
