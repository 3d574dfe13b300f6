/* All that is told of the model players on a board with several solutions. */
#pragma once

#include "core/chart.h"
#include "core/report.h"
#include "kinds/akari/deduce/trap.h"
#include "kinds/akari/stars.h"

/* It owns its members. */
typedef struct
{
  PzAkariPlay *play;
  GArray *careless; /* guint: the careless tries, by their bulbs */
  PzAkariTrap trap;
  PzAkariStars suggested_margins;
} PzAkariSimulation;

/* A new chart of the greedy tries in @play, which it takes. @par is the fewest bulbs known, and may
 * be @proven. Its simulation is a PzAkariSimulation. */
PzChart *pz_akari_chart_new (const PzPuzzle *puzzle, const PzReport *report, guint par,
                             gboolean proven, PzAkariPlay *play, const PzBudget *budget);

/* Sets the members of "explain --json" that tell of the model players. */
void pz_akari_add_simulation_members (const PzChart *chart, JsonObject *entry);
