#pragma once

#include "core/house-rules.h"

extern const PzHouseRule pz_akari_house_rules[];
