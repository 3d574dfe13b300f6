/* Twins: parallel runs that can change places in any solution, as the rows of a blank board can. */
#pragma once

#include "kinds/akari/solver/partial.h"

/* Chooses that the open @run and all its twins are lit. This loses only solutions that have an
 * image, with as many bulbs, in which @run is dark. Returns FALSE if @partial is then broken. */
gboolean pz_partial_light_with_twins (PzPartial *partial, guint run);
