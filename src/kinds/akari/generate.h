/* Makes Akari boards. docs/generating.md gives the method. */
#pragma once

#include "kinds/akari/generate/settings.h"

extern const PzGenerator pz_akari_generator;
