/* A board part of the way through being solved: what is filled in, which tiles are left, and the
 * ways in which each equation can still be completed. */
#pragma once

#include "kinds/mathmaster/puzzle.h"
#include "kinds/mathmaster/shape.h"

#define PZ_MATH_NO_EQUATION G_MAXUINT

/* What a position shares with its copies. */
typedef struct
{
  const PzMathRules *rules;
  PzMathShape *shape;
  gboolean has_tray;
  GArray *faces;  /* PzToken: each that the player may use, once, sorted */
  guint n_tokens; /* above every face */
  GCancellable *cancellable;
  guint64 work; /* counts ways looked at, and the like */
  guint64 most_work;
} PzMathContext;

/* An equation, filled in so that it is true. */
typedef struct
{
  PzToken tokens[PZ_MATH_MAX_LENGTH];
  guint16 obeys_rule;
} PzMathWay;

typedef struct
{
  GArray *ways; /* PzMathWay; never changed, so copies share it. NULL while there are too many */
  guint n_open; /* its blanks that are not filled yet */
  guint seen;   /* what was open at the last look, to skip one that would see nothing new */
  gboolean narrowed; /* whether a what-if has struck out ways */
} PzMathCompletions;

typedef struct
{
  PzMathContext *context;
  PzGrid *grid;
  guint16 *left;                  /* for each token, how many times it can still be used */
  PzMathCompletions *completions; /* one for each equation */
  guint n_open;
} PzMathPosition;

/* @puzzle must be well formed. It and @cancellable, which may be NULL, must outlive the context,
 * and the context its positions. */
PzMathContext *pz_math_context_new (const PzPuzzle *puzzle, guint64 most_work,
                                    GCancellable *cancellable);
void pz_math_context_free (PzMathContext *context);

/* Whether the budget is used up or cancelled. */
gboolean pz_math_context_is_spent (const PzMathContext *context);

PzMathPosition *pz_math_position_new (PzMathContext *context, const PzPuzzle *puzzle);
PzMathPosition *pz_math_position_copy (const PzMathPosition *position);
void pz_math_position_free (PzMathPosition *position);

/* Fills a blank. FALSE if it is filled already, or if no such tile is left. */
gboolean pz_math_position_place (PzMathPosition *position, PzMove move);

/* Takes a move back. The ways that it closed stay closed. */
void pz_math_position_lift (PzMathPosition *position, PzMove move);

/* Strikes out every way that has this move in it. */
void pz_math_position_exclude (PzMathPosition *position, PzMove move);

static inline gboolean
pz_math_position_is_open (const PzMathPosition *position, PzCell cell)
{
  return position->grid->cells[cell] == PZ_MATH_BLANK;
}

static inline const PzMathBlank *
pz_math_context_blank (const PzMathContext *context, PzCell cell)
{
  return &context->shape->blanks[context->shape->blank_at[cell]];
}

static inline const PzMathWay *
pz_math_way (const GArray *ways, guint index)
{
  return &g_array_index (ways, PzMathWay, index);
}

/* Where @cell, which must be one of its own, lies along @equation. */
static inline guint
pz_math_place_of (const PzMathEquation *equation, PzCell cell)
{
  return (cell - equation->cells[0]) / (equation->cells[1] - equation->cells[0]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMathContext, pz_math_context_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMathPosition, pz_math_position_free)
