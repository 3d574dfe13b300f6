/* Shows the size of the selected board, and changes it. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_SIZE_BUTTON (pz_size_button_get_type ())
G_DECLARE_FINAL_TYPE (PzSizeButton, pz_size_button, PZ, SIZE_BUTTON, PzPanel)

void pz_size_button_open (PzSizeButton *self);
