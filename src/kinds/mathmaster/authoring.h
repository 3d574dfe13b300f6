#pragma once

#include "core/authoring.h"

extern const PzAuthoring pz_math_authoring;
