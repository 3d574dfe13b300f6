/* Mending the difficulty curve in place, and saving it as a picture. */
#pragma once

#include "gui/window.h"

void pz_add_curve_actions (PzWindow *self);
