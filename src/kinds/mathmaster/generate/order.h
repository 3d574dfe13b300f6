#pragma once

#include "kinds/mathmaster/generate/plan.h"

/* The plan of a mode and level, adapted to the settings that came with generator 2. */
PzMathPlan pz_math_plan_to_order (const PzMathSettings *settings);
