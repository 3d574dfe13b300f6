/* Settings give a challenge only roughly. So a ramp makes more boards than it needs, picks those
 * nearest to even steps, and makes more where a step is still too steep. */
#include "batch/ramp.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

#include "batch/candidates.h"
#include "batch/export.h"
#include "batch/generate.h"
#include "core/error.h"

/* No step may be more than an eighth of the rise. Where the boards are too few for that, a step
 * may be a quarter above the even one. */
#define STEPS_IN_RISE 8
#define SLACK 1.25

/* Besides, a step should be no more than twice the even one, if that is cheap. */
#define SMOOTH_STEPS 2
#define FINEST_STEP 0.01
#define SMOOTHING_ROUNDS 5
#define MOST_ROUNDS 30

#define TRIES_AT_AN_END 3
#define MOST_SPARE_TRIES 24
#define TRIES_IN_A_ROUND 6
#define SCATTER_IN_A_ROUND 0.1
#define MOST_SCATTER 0.4

/* A board is near a challenge within so many points. */
#define NEAR 1.0
#define ROUNDS_TO_COME_NEAR 6

typedef struct
{
  guint first;
  guint last;
} Span;

typedef struct
{
  GArray *picks; /* guint: candidates, in their order */
  double rise;
  double steepest;
  double steepest_middle; /* a challenge */
} Choice;

static double
challenge_of (const PzCandidates *pool, guint index)
{
  return pz_candidate (pool, index)->challenge;
}

static gboolean
is_an_end (PzRangePoint point)
{
  return point.scatter == 0 && (point.share <= 0 || point.share >= 1);
}

static guint
find_nearest (const PzCandidates *pool, Span span, double challenge)
{
  guint index = span.first;

  while (index < span.last
         && challenge_of (pool, index + 1) - challenge < challenge - challenge_of (pool, index))
    index++;
  return index;
}

static void
choose_within (const PzCandidates *pool, guint count, Span span, Choice *choice)
{
  guint pick = span.first;

  g_array_set_size (choice->picks, 0);
  g_array_append_val (choice->picks, pick);
  choice->rise = challenge_of (pool, span.last) - challenge_of (pool, span.first);
  choice->steepest = 0;
  for (guint left = MIN (count, pool->sorted->len) - 1; left > 0; left--)
    {
      const double from = challenge_of (pool, pick);
      const double even = (challenge_of (pool, span.last) - from) / left;

      pick = find_nearest (pool, (Span){ pick + 1, span.last - (left - 1) }, from + even);
      g_array_append_val (choice->picks, pick);
      if (challenge_of (pool, pick) - from > choice->steepest)
        {
          choice->steepest = challenge_of (pool, pick) - from;
          choice->steepest_middle = from + choice->steepest / 2;
        }
    }
}

static double
measure_steepness (const Choice *choice)
{
  return choice->rise > 0 ? choice->steepest / choice->rise : 1;
}

/* The ramp runs between boards with the settings of its ends: those that make it smoothest, since a
 * gap beside an outlier is slow to fill. With @anywhere, it may also span the whole pool. */
static void
choose (const PzCandidates *pool, guint count, gboolean anywhere, Choice *choice)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  Span best = { 0, pool->sorted->len - 1 };
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < pool->sorted->len; i++)
    if (is_an_end (pz_candidate (pool, i)->point) || (anywhere && (i == 0 || i == best.last)))
      g_array_append_val (ends, i);
  for (guint low = 0; low < ends->len / 2; low++)
    for (guint high = ends->len / 2; high < ends->len; high++)
      {
        const Span span = { g_array_index (ends, guint, low), g_array_index (ends, guint, high) };

        if (span.last - span.first + 1 < count)
          continue;
        choose_within (pool, count, span, choice);
        if (measure_steepness (choice) < least)
          {
            least = measure_steepness (choice);
            best = span;
          }
      }
  choose_within (pool, count, best, choice);
}

static gboolean
is_too_steep (const Choice *choice, double even_steps)
{
  const guint steps = MAX (choice->picks->len - 1, 1);
  const double allowed = steps > STEPS_IN_RISE ? 1.0 / STEPS_IN_RISE : SLACK / steps;

  /* A step right at the limit could be beyond it in a reader's arithmetic. */
  return choice->steepest * (1 + FLT_EPSILON)
         > choice->rise * MIN (allowed, MAX (even_steps / steps, FINEST_STEP));
}

/* Again with the settings of the boards that came nearest, and ever further beside them: a large
 * easy board can fill the gap between a small easy one and a small one of the next grade. */
static gboolean
try_near (PzCandidates *pool, double challenge, guint round, const PzParallelOptions *parallel,
          GError **error)
{
  const PzParallelOptions silent = pz_parallel_options_silent (parallel);
  const int last = (int) pool->sorted->len - 1;
  const int nearest = (int) find_nearest (pool, (Span){ 0, (guint) last }, challenge);
  PzRangePoint points[TRIES_IN_A_ROUND] = { 0 };

  for (int i = 0; i < TRIES_IN_A_ROUND; i++)
    points[i] =
        (PzRangePoint){ pz_candidate (pool, CLAMP (nearest + i / 2 - 1, 0, last))->point.share,
                        MIN ((round + 1) * SCATTER_IN_A_ROUND, MOST_SCATTER) };
  return pz_candidates_add (pool, points, TRIES_IN_A_ROUND, &silent, error);
}

/* With @at_ends more tries at each end. */
static gboolean
try_evenly (PzCandidates *pool, guint count, guint at_ends, const PzParallelOptions *parallel,
            GError **error)
{
  g_autofree PzRangePoint *points = g_new0 (PzRangePoint, count + 2 * at_ends);

  for (guint i = 0; i < count + 2 * at_ends; i++)
    points[i].share = CLAMP (((double) i - at_ends + 0.5) / count, 0, 1);
  return pz_candidates_add (pool, points, count + 2 * at_ends, parallel, error);
}

static gboolean
fill_pool (PzCandidates *pool, guint count, const PzParallelOptions *parallel, GError **error)
{
  guint before;

  do
    {
      before = pool->sorted->len;
      if (!try_evenly (pool, count - before + MIN (count / 2, MOST_SPARE_TRIES), TRIES_AT_AN_END,
                       parallel, error))
        return FALSE;
    }
  while (pool->sorted->len < count && pool->sorted->len > before);
  return TRUE;
}

static gboolean
smooth (PzCandidates *pool, guint count, Choice *choice, const PzParallelOptions *parallel,
        GError **error)
{
  for (guint round = 0; pool->sorted->len > 0; round++)
    {
      choose (pool, count, round > MOST_ROUNDS / 2, choice);
      if (round == MOST_ROUNDS
          || !is_too_steep (choice, round < SMOOTHING_ROUNDS ? SMOOTH_STEPS : count))
        break;
      if (!try_near (pool, choice->steepest_middle, round, parallel, error))
        return FALSE;
    }
  return TRUE;
}

static void
remark_on (PzOutcome *outcome, const PzCandidates *pool, const Choice *choice, guint count)
{
  if (choice->picks->len < count)
    pz_generate_remark_shortfall (outcome, choice->picks->len, count, pool->refusal);
  else if (is_too_steep (choice, count))
    pz_outcome_remark (outcome, PZ_REMARK_WARNING, NULL,
                       _ ("These settings give no boards near a challenge of %.0f, so the ramp is "
                          "steep there. Let the size or the level rise too."),
                       choice->steepest_middle);
}

PzOutcome *
pz_generate_ramp (const PzNumber *first, const char *last, guint count,
                  const PzParallelOptions *parallel, GError **error)
{
  const PzParallelOptions silent = pz_parallel_options_silent (parallel);
  g_auto (PzCandidates) pool = pz_candidates_start (first, last);
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (PzPack) pack = pz_pack_new ();
  Choice choice = { picks };
  PzOutcome *outcome;

  if (!fill_pool (&pool, count, parallel, error)
      || !smooth (&pool, count, &choice, parallel, error))
    return NULL;

  for (guint i = 0; i < picks->len; i++)
    pz_pack_add (pack, pz_candidate (&pool, g_array_index (picks, guint, i))->board);
  outcome = pz_export (pack, &silent, error);
  if (outcome != NULL)
    remark_on (outcome, &pool, &choice, count);
  return outcome;
}

PzBoard *
pz_generate_near (const PzNumber *first, const char *last, double challenge, const PzPack *pack,
                  const PzParallelOptions *parallel, GError **error)
{
  g_auto (PzCandidates) pool = pz_candidates_start (first, last);

  for (guint i = 0; i < pz_pack_size (pack); i++)
    g_hash_table_add (pool.fingerprints, pz_puzzle_fingerprint (pz_pack_board (pack, i)->puzzle));
  if (!try_evenly (&pool, TRIES_IN_A_ROUND, 0, parallel, error))
    return NULL;

  for (guint round = 0; pool.sorted->len > 0; round++)
    {
      const guint best = find_nearest (&pool, (Span){ 0, pool.sorted->len - 1 }, challenge);

      if (round == ROUNDS_TO_COME_NEAR || fabs (challenge_of (&pool, best) - challenge) <= NEAR)
        return pz_board_ref (pz_candidate (&pool, best)->board);
      if (!try_near (&pool, challenge, round, parallel, error))
        return NULL;
    }
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                       pool.refusal != NULL ? pool.refusal
                                            : _ ("The pack already holds every such board."));
  return NULL;
}
