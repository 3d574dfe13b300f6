/* Offering the drafts that a crash left behind. */
#pragma once

#include "gui/window.h"

void pz_offer_drafts (PzWindow *self);
