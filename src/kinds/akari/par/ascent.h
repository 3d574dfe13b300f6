/* Brings a programme's estimates nearer to its optimum. No proof rests on this arithmetic. */
#pragma once

#include "kinds/akari/par/programme.h"

/* Makes @passes over @programme, and returns how many bulbs its estimate then has. */
float pz_programme_ascend (PzProgramme *programme, guint passes);
