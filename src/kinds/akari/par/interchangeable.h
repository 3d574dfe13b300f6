/* Interchangeable runs: parallel runs that can change places in any solution, as the rows of a
 * blank board can. */
#pragma once

#include "kinds/akari/solve/propagator.h"

/* Chooses that the open @run and all like it are lit. This loses only solutions that have an
 * image, with as many bulbs, in which @run is dark. Returns FALSE if @propagator is then broken. */
gboolean pz_propagator_light_interchangeable (PzPropagator *propagator, guint run);
