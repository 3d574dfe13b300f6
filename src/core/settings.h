/* What Puzzlewright stores on a board or a pack beyond the members of pack format 1. Any new name
 * may already be a user's own, so all settings share one member, "puzzlewright", which is known by
 * its "settings_version". Where a user's member has that name, ours gains underscores.
 *
 * @members is the list of a board or a pack. Those that take a slot put a new list in it. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/member.h"

/* A new node, or NULL. People edit packs, so the caller checks its type. */
JsonNode *pz_settings_get (const GPtrArray *members, const char *name);

/* A NULL @value removes the setting. */
void pz_settings_set (GPtrArray **slot, const char *name, JsonNode *value);

/* Whether the member at the top called @name holds the settings, or was derived by us. */
gboolean pz_settings_owns (const GPtrArray *members, const char *name);

/* Sets a member at the top that follows from the puzzle, such as "challenge", or removes it if
 * @json is NULL. Returns FALSE, and changes nothing, if a user's own member has that name. */
gboolean pz_settings_set_derived (GPtrArray **slot, const char *name, const char *json);

/* Removes every member that was set in that way. */
void pz_settings_drop_derived (GPtrArray **slot);
