/* Save and Reload, and the questions that keep work from being lost. */
#pragma once

#include "gui/window.h"

void pz_add_save_actions (PzWindow *self);
