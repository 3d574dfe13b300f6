/* What the search branches on. It learns which runs raise the bound ("pseudo-costs"), so
 * that the search stays in the hard part of a board and does not try it again for each choice
 * elsewhere. */
#pragma once

#include "kinds/akari/par/relaxation.h"

typedef struct PzBranching PzBranching;

typedef struct
{
  PzVariable variable;
  float value; /* how far the estimate holds it true, from 0 to 1 */
} PzQuestion;

PzBranching *pz_branching_new (const PzLayout *layout);
void pz_branching_free (PzBranching *branching);

/* Picks an open run, or else an open cell, of @relaxation. Returns FALSE if nothing is open. */
gboolean pz_branching_ask (const PzBranching *branching, const PzRelaxation *relaxation,
                           const PzPropagator *propagator, PzQuestion *question);

/* A biclique whose rows and columns are both far from lit, or NULL. Lighting either side moves the
 * relaxation more than an answer about one run, but a solution may lie in both branches. */
const PzBiclique *pz_branching_pick_biclique (const PzRelaxation *relaxation);

/* Notes that the answer @holds raised the estimate by @rise bulbs. */
void pz_branching_learn (PzBranching *branching, const PzQuestion *question, gboolean holds,
                         float rise);
