/* Buttons that type digits and operators on the canvas, for those without a keyboard. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_MATH_KEYPAD (pz_math_keypad_get_type ())
G_DECLARE_FINAL_TYPE (PzMathKeypad, pz_math_keypad, PZ, MATH_KEYPAD, AdwBin)

/* Translated: "Greatest common divisor". */
const char *pz_math_operator_title (PzToken token);
