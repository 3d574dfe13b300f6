#pragma once

#include "formats/spelling/spelling.h"

extern const PzSpelling pz_math_spelling;
