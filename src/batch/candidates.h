/* Generated boards to choose from by their challenge, with settings between two ends. */
#pragma once

#include "batch/number.h"
#include "batch/range.h"
#include "core/parallel.h"

typedef struct
{
  PzBoard *board;
  PzRangePoint point;
  double challenge;
} PzCandidate;

/* It owns its members, but for the two ends. */
typedef struct
{
  const PzNumber *first;
  const char *last;
  GArray *sorted; /* PzCandidate, the easiest first; all approved, and no two alike */
  GHashTable *fingerprints;
  guint32 seeds_used;
  char *refusal; /* why the latest seed that gave no board gave none */
} PzCandidates;

PzCandidates pz_candidates_start (const PzNumber *first, const char *last);
void pz_candidates_clear (PzCandidates *candidates);

/* Tries one new seed at each of @count @points. Fails only when cancelled. */
gboolean pz_candidates_add (PzCandidates *candidates, const PzRangePoint *points, guint count,
                            const PzParallelOptions *parallel, GError **error);

static inline const PzCandidate *
pz_candidate (const PzCandidates *candidates, guint index)
{
  return &g_array_index (candidates->sorted, PzCandidate, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzCandidates, pz_candidates_clear)
