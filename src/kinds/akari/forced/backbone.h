/* The backbone of a set of solutions: the variables that have one value in all of them. Each
 * solution that is found answers many questions, and each refutation helps with the next. */
#pragma once

#include "kinds/akari/forced.h"
#include "kinds/akari/par/work.h"

/* Regions are taken one by one, while the others hold the bulbs of a solution. */
typedef struct
{
  PzPropagator *propagator;
  const PzAkariRegion *region;
  PzGrid *witness; /* the latest solution; it is written to */
  guint8 *seen;    /* for each variable, a bit for each PzTruth that a solution has given it */
  PzAkariWork work;
} PzBackbone;

/* How solutions of the set are found. Each is noted, and the propagator is left as it was. */
typedef struct
{
  /* Before a region's first question, and after each refutation. It may decide what holds in
   * every solution of the set, and may be NULL. */
  void (*prepare) (PzBackbone *backbone, gboolean is_new_region, gpointer data);

  /* Counts up to @most, which is more than 1. The result means nothing if the work runs out. */
  guint (*count) (PzBackbone *backbone, guint most, gpointer data);

  /* Whether one agrees with the propagator; PZ_TRUTH_OPEN if the work runs out. */
  PzTruth (*find) (PzBackbone *backbone, gpointer data);

  /* A run that is always dark settles all its cells, but to a SAT solver that can be a pigeonhole
   * problem. */
  gboolean asks_about_runs;
} PzBackboneMethod;

/* @propagator holds what is true of the whole set, and the solution of @report is in it. Without
 * either, nothing is known. The count and the cells may take so much @work each. */
PzAkariForced *pz_backbone_find (PzPropagator *propagator, const PzReport *report, PzAkariWork work,
                                 const PzBackboneMethod *method, gpointer data);

/* Notes the solution that the propagator holds. */
void pz_backbone_note (PzBackbone *backbone);

/* The same for the bulbs of @solution, if they agree with the propagator. */
gboolean pz_backbone_note_grid (PzBackbone *backbone, const PzGrid *solution);

static inline gboolean
pz_backbone_has_seen (const PzBackbone *backbone, PzVariable variable, PzTruth truth)
{
  return (backbone->seen[variable] >> truth) & 1;
}
