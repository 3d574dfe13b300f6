/* A generator's settings between two ends, as "--size 5..12" asks for. Settings are spelled as in
 * a puzzle number, and each function returns new ones. */
#pragma once

#include "core/kind.h"

/* Whether any value among the @given options is a range. */
gboolean pz_range_is_given (GHashTable *given);

/* The settings of the @given options, with each range at its first value or at its @last. */
char *pz_range_spell_end (const PzKind *kind, GHashTable *given, gboolean last, GError **error);

typedef struct
{
  double share;   /* of the way from the first settings to the last, from 0 to 1 */
  double scatter; /* how far from that each setting may lie, by itself and at random */
} PzRangePoint;

/* Valid settings between @first and @last, about at @point. */
char *pz_range_blend (const PzKind *kind, const char *first, const char *last, PzRangePoint point,
                      guint32 seed);

/* The ordered settings of @own with all others of @model; or @model, if these do not go together.
 */
char *pz_range_follow (const PzKind *kind, const char *own, const char *model);
