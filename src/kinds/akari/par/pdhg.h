/* Brings a relaxation's iterates nearer to its optimum. No proof rests on this arithmetic. */
#pragma once

#include "kinds/akari/par/relaxation.h"

/* Makes @passes over @relaxation, and returns how many bulbs its iterate then has. */
float pz_pdhg_iterate (PzRelaxation *relaxation, guint passes);
