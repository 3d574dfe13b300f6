#pragma once

#include "core/page.h"

extern const PzPageRules pz_math_page_rules;
