/* Export: the approved boards, checked afresh, and word of each that was left out. */
#pragma once

#include "formats/game/mapping.h"
#include "gui/window.h"

void pz_add_export_actions (PzWindow *self);

/* Exports the whole pack to @target in a game's @shape, which it takes. */
void pz_export_in_shape (PzWindow *self, GFile *target, PzMapping *shape);
