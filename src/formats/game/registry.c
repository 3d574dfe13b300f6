#include "formats/akari/dialect.h"
#include "formats/mathmaster/dialect.h"

const PzDialect *const pz_dialects[] = { &pz_akari_dialect, &pz_math_dialect, NULL };
