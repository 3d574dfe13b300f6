/* The search for answers over tables. Listing the rows takes a while, but a node then costs a small
 * part of what it does with arithmetic. */
#pragma once

#include "kinds/mathmaster/solve/tables.h"

typedef struct
{
  const PzGrid *like; /* answers like this one come first; may be NULL */
  PzToken face;       /* at least @copies of the open blanks take this */
  guint copies;

  /* Hears of each answer, perhaps more than once, and returns whether to go on. */
  gboolean (*found) (const PzGrid *answer, gpointer data);
  gpointer data;
} PzMathTableQuery;

/* Goes through the answers that agree with @state, which is the one that @tables were made from or
 * has gone on from it. Returns TRUE if it came to their end before the state's work reached
 * @most_work. Only that work changes in @state. */
gboolean pz_math_search_tables (PzMathTables *tables, PzMathState *state,
                                const PzMathTableQuery *query, guint64 most_work,
                                GCancellable *cancellable);
