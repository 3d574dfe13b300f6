#pragma once

#include "core/generator.h"

extern const PzGenerator pz_akari_generator;
