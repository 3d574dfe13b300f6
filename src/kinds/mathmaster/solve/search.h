/* The ways to go through the answers to one question. Each adds to the answers, sets gave_up if it
 * stops before their end, and leaves the state as it was. */
#pragma once

#include "kinds/mathmaster/question.h"
#include "kinds/mathmaster/solve/tables.h"

typedef struct
{
  PzMathState *state;
  guint16 *takers;      /* NULL without a tray */
  PzMathTables *tables; /* NULL until a deep search, without a tray, and if they are too large */

  /* The question in hand. */
  const PzMathQuestion *question;
  GCancellable *cancellable;
  GPtrArray *answers;
  guint most;
  guint nodes_left;
  guint64 most_work;
  gboolean gave_up;
  gboolean is_deep; /* pruning then eliminates linear equations too */
} PzMathSearch;

/* Comes first, and keeps in the state what holds of every answer. FALSE on a contradiction, and on
 * giving up. */
gboolean pz_math_search_prune_root (PzMathSearch *search);

/* Depth first, within nodes_left. */
void pz_math_search_once (PzMathSearch *search);

/* These two follow when that has given up, and only the work limits them. */
void pz_math_search_with_restarts (PzMathSearch *search);
void pz_math_search_over_tables (PzMathSearch *search);
