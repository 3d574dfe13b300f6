/* The clues that are not needed, and choosing clues for the designer's walls. */
#pragma once

#include "gui/assistant.h"

#define PZ_TYPE_AKARI_ASSISTANT (pz_akari_assistant_get_type ())
G_DECLARE_FINAL_TYPE (PzAkariAssistant, pz_akari_assistant, PZ, AKARI_ASSISTANT, PzAssistant)
