/* A generator's settings between two ends, as "--size 5..12" asks for. Settings are spelled as in
 * a puzzle number, and each function returns new ones. */
#pragma once

#include "core/kind.h"

/* Whether any value among the @given options is a range. */
gboolean pz_range_is_given (GHashTable *given);

/* The settings of the @given options, with each range at its first value or at its @last. */
char *pz_range_spell_end (const PzKind *kind, GHashTable *given, gboolean last, GError **error);

/* Valid settings that lie about @share of the way from @first to @last. */
char *pz_range_blend (const PzKind *kind, const char *first, const char *last, double share);

/* The ordered settings of @own with all others of @model; or @model, if these do not go together.
 */
char *pz_range_follow (const PzKind *kind, const char *own, const char *model);
