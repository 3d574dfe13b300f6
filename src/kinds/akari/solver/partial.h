/* A partial solution: choices, all that plainly follows from them, and a way back. */
#pragma once

#include "kinds/akari/solver/layout.h"

/* "It holds a bulb", said of a cell, which stands for itself, or of a run: pz_partial_run(). */
typedef guint PzClaim;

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
  guint8 *truth;  /* PzTruth, for each claim */
  guint *places;  /* for each run: how many of its cells are not ruled out */
  PzClaim *trail; /* the decided claims, oldest first */
  guint n_decided;
  guint n_followed; /* how many of them have had their consequences drawn */
  guint bulbs;
  gboolean broken; /* no solution agrees with the choices */
} PzPartial;

/* What follows from the grid alone. @layout must outlive it. */
PzPartial *pz_partial_new (const PzLayout *layout);
PzPartial *pz_partial_copy (const PzPartial *partial);
void pz_partial_free (PzPartial *partial);

/* Decides @claim and draws the consequences. Returns FALSE if that leaves @partial broken. */
gboolean pz_partial_choose (PzPartial *partial, PzClaim claim, gboolean holds);

/* Rules out each bulb that would at once break @partial, for a few rounds. */
void pz_partial_probe (PzPartial *partial, GCancellable *cancellable);

/* Whether no cell is open. Unless @partial is broken, its bulbs are then a solution. */
gboolean pz_partial_is_complete (const PzPartial *partial);

/* Goes back to when n_decided was @mark, at which time @partial was not broken. */
void pz_partial_undo (PzPartial *partial, guint mark);

/* A new grid with the bulbs so far. */
PzGrid *pz_partial_read (const PzPartial *partial);

static inline PzClaim
pz_partial_run (const PzPartial *partial, guint run)
{
  return partial->area + run;
}

static inline gboolean
pz_partial_is_open (const PzPartial *partial, PzClaim claim)
{
  return partial->truth[claim] == PZ_TRUTH_OPEN;
}

/* Whether @run has open cells. If not, it is dark or its bulb is placed. */
static inline gboolean
pz_partial_run_has_choice (const PzPartial *partial, guint run)
{
  return partial->places[run] > 1 || pz_partial_is_open (partial, pz_partial_run (partial, run));
}

/* How many more bulbs @clue needs. */
int pz_partial_clue_lack (const PzPartial *partial, PzCell clue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPartial, pz_partial_free)
