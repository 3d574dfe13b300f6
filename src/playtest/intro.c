#include "playtest/intro.h"

#include <string.h>

#include "core/json/value.h"

char *
pz_intro_get (const PzBoard *board)
{
  const char *json = pz_members_get (board->members, "intro");
  g_auto (PzJsonFault) fault = { 0 };

  if (json == NULL || json[0] != '"')
    return NULL;
  return pz_json_string ((PzJson){ json, json + strlen (json) }, &fault);
}
