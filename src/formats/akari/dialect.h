#pragma once

#include "formats/game/dialect.h"

extern const PzDialect pz_akari_dialect;
