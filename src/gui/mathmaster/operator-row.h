#pragma once

#include "gui/toggle-row.h"

/* Makes the bits of @row a PzMathOperators. */
void pz_math_fill_operator_row (PzToggleRow *row);
