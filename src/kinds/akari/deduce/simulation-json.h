#pragma once

#include <json-glib/json-glib.h>

#include "core/chart.h"

/* Sets the members of "explain --json" that tell of the model players. */
void pz_akari_add_simulation_members (const PzChart *chart, JsonObject *entry);
