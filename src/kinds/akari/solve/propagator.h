/* The propagator holds a partial solution: choices, all that plainly follows from them, and a way
 * back. */
#pragma once

#include "kinds/akari/solve/layout.h"

/* "It holds a bulb", said of a cell, which stands for itself, or of a run: pz_propagator_run(). */
typedef guint PzVariable;

typedef enum
{
  PZ_TRUTH_OPEN,
  PZ_TRUTH_YES,
  PZ_TRUTH_NO,
} PzTruth;

typedef struct
{
  const PzLayout *layout;
  guint area;
  guint8 *truth;     /* PzTruth, for each variable */
  guint *places;     /* for each run: how many of its cells are not ruled out */
  PzVariable *trail; /* the decided variables, oldest first */
  guint n_decided;
  guint n_followed; /* how many of them have had their consequences drawn */
  guint bulbs;
  gboolean broken; /* no solution agrees with the choices */
} PzPropagator;

/* What follows from the grid alone. @layout must outlive it. */
PzPropagator *pz_propagator_new (const PzLayout *layout);
PzPropagator *pz_propagator_copy (const PzPropagator *propagator);
void pz_propagator_free (PzPropagator *propagator);

/* Decides @variable and draws the consequences. Returns FALSE if that leaves @propagator broken. */
gboolean pz_propagator_choose (PzPropagator *propagator, PzVariable variable, gboolean holds);

/* Rules out each bulb that would at once break @propagator, for a few rounds. */
void pz_propagator_probe (PzPropagator *propagator, GCancellable *cancellable);

/* Whether no cell is open. Unless @propagator is broken, its bulbs are then a solution. */
gboolean pz_propagator_is_complete (const PzPropagator *propagator);

/* Goes back to when n_decided was @mark, at which time @propagator was not broken. */
void pz_propagator_undo (PzPropagator *propagator, guint mark);

/* A new grid with the bulbs so far. */
PzGrid *pz_propagator_read (const PzPropagator *propagator);

static inline PzVariable
pz_propagator_run (const PzPropagator *propagator, guint run)
{
  return propagator->area + run;
}

static inline gboolean
pz_propagator_is_open (const PzPropagator *propagator, PzVariable variable)
{
  return propagator->truth[variable] == PZ_TRUTH_OPEN;
}

/* Whether @run has open cells. If not, it is dark or its bulb is placed. */
static inline gboolean
pz_propagator_run_has_choice (const PzPropagator *propagator, guint run)
{
  return propagator->places[run] > 1
         || pz_propagator_is_open (propagator, pz_propagator_run (propagator, run));
}

/* How many more bulbs @clue needs. */
int pz_propagator_clue_lack (const PzPropagator *propagator, PzCell clue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPropagator, pz_propagator_free)
