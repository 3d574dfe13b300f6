/* The decoy workbench, what the boss rule does, and finishing the designer's drawing. */
#pragma once

#include "gui/assistant.h"

#define PZ_TYPE_MATH_ASSISTANT (pz_math_assistant_get_type ())
G_DECLARE_FINAL_TYPE (PzMathAssistant, pz_math_assistant, PZ, MATH_ASSISTANT, PzAssistant)
