/* What Fix All would do to each board with a fault, for a designer to review. */
#pragma once

#include "batch/input.h"
#include "core/parallel.h"

/* The source and the board before belong to the input. It owns the rest. */
typedef struct
{
  const PzSource *source;
  guint index; /* in the source's pack */
  const PzBoard *before;
  const char *fault; /* translated: the title of the gravest */

  PzBoard *after;   /* approved, and within the house rules; NULL if no fix is on offer */
  char *changes;    /* these two are translated lines, and NULL without @after */
  char *effect;     /* on the grade and the kind's measure */
  gboolean advised; /* not for a draft, a mere warning, or a replacement */
} PzProposal;

/* Reference-counted, and constant. It owns its members. */
typedef struct
{
  PzInput *input;
  GArray *proposals; /* PzProposal, in input order */
} PzReview;

/* Looks at every board; or, with @places, an array of guint, at those of the input's one pack. */
PzReview *pz_review_new (const PzInput *input, const GArray *places,
                         const PzParallelOptions *parallel, GError **error);
PzReview *pz_review_ref (const PzReview *review);
void pz_review_unref (PzReview *review);

static inline const PzProposal *
pz_review_proposal (const PzReview *review, guint index)
{
  return &g_array_index (review->proposals, PzProposal, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzReview, pz_review_unref)
