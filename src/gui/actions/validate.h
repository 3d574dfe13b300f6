/* Validate, and the way from its rows to their boards. */
#pragma once

#include "gui/window.h"

void pz_add_validate_actions (PzWindow *self);
