/* Buttons that type digits and operators on the canvas, for those without a keyboard. */
#pragma once

#include "gui/panel.h"
#include "gui/toggle-row.h"

#define PZ_TYPE_MATH_KEYPAD (pz_math_keypad_get_type ())
G_DECLARE_FINAL_TYPE (PzMathKeypad, pz_math_keypad, PZ, MATH_KEYPAD, AdwBin)

/* Makes the bits of @row a PzMathOperators. */
void pz_math_fill_operator_row (PzToggleRow *row);
