#pragma once

#include "core/generator.h"

extern const PzGenerator pz_math_generator;
