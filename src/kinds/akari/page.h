#pragma once

#include "core/page.h"

extern const PzPageRules pz_akari_page_rules;
