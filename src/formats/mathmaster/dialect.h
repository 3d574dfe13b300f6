#pragma once

#include "formats/game/dialect.h"

extern const PzDialect pz_math_dialect;
