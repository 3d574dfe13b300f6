/* Playtest results, into the pack and out of it. */
#pragma once

#include "editor/inbox.h"
#include "gui/window.h"

/* Adds them to the pack, says what came of it, and shows them. */
void pz_receive_results (PzWindow *self, const PzInbox *inbox);

void pz_add_results_actions (PzWindow *self);
