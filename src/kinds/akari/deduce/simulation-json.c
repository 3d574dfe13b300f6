#include "core/json/nodes.h"
#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/deduce/simulation.h"

static JsonObject *
describe_tries (guint tries, const GArray *histogram)
{
  JsonObject *object = json_object_new ();
  JsonArray *results;

  json_object_set_int_member (object, "tries", tries);
  results = pz_json_add_array (object, "results");
  for (guint bulbs = 0; bulbs < histogram->len; bulbs++)
    if (g_array_index (histogram, guint, bulbs) > 0)
      {
        JsonObject *result = pz_json_add_object (results);

        json_object_set_int_member (result, "bulbs", bulbs);
        json_object_set_int_member (result, "tries", g_array_index (histogram, guint, bulbs));
      }
  return object;
}

static JsonObject *
describe_trap (const PzAkariTrap *trap)
{
  JsonObject *object;

  if (trap->solution == NULL)
    return NULL;

  object = json_object_new ();
  json_object_set_member (object, "solution", pz_json_node_grid (&pz_akari_kind, trap->solution));
  json_object_set_member (object, "order", pz_json_node_cells (trap->solution, trap->order));
  json_object_set_member (object, "mistake",
                          trap->mistake != PZ_CELL_NONE
                              ? pz_json_node_cell (trap->solution, trap->mistake)
                              : json_node_new (JSON_NODE_NULL));
  json_object_set_member (object, "at_par", pz_json_node_grid (&pz_akari_kind, trap->at_par));
  return object;
}

void
pz_akari_add_simulation_members (const PzChart *chart, JsonObject *entry)
{
  const PzAkariSimulation *simulation = chart->simulation;
  JsonObject *players = json_object_new ();
  JsonArray *margins;

  json_object_set_object_member (entry, "careless",
                                 describe_tries (PZ_AKARI_CARELESS_TRIES, simulation->careless));
  for (PzAkariPlayer player = 0; player < PZ_AKARI_N_PLAYERS; player++)
    json_object_set_object_member (players, pz_akari_player_name (player),
                                   describe_tries (simulation->play->of[player].tries,
                                                   simulation->play->of[player].histogram));
  json_object_set_object_member (entry, "players", players);
  json_object_set_object_member (entry, "trap", describe_trap (&simulation->trap));

  margins = pz_json_add_array (entry, "suggested_star_margins");
  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    json_array_add_int_element (margins, simulation->suggested_margins.most[i]);
}
