/* Making MathMaster boards and Math Crosswords. docs/generating.md gives the method. */
#pragma once

#include "kinds/mathmaster/generate/settings.h"

extern const PzGenerator pz_math_generator;
