/* What a level holds beside its grid. */
#pragma once

#include "formats/game/split.h"

/* A new array of the nodes in @level that @mapping does not bind. */
GPtrArray *pz_level_other_fields (PzTree *tree, const PzMapping *mapping, const PzNode *level);

/* New pieces: the values of the list at @path, or those that a string there names. */
GArray *pz_level_list_values (PzTree *tree, const PzNode *level, const char *path);

/* Whether a board of @kind has a member of its own called @name, in any letter case. */
gboolean pz_member_is_reserved (const PzKind *kind, const char *name);
