#include "batch/generate.h"

#include <glib/gi18n.h>

#include "batch/export.h"
#include "batch/near-index.h"
#include "core/codec.h"
#include "core/error.h"
#include "core/generator.h"

/* A batch gives up after so many repeats without a new board. A seed that gives no board took long
 * to say so, and counts as many; before the first board, as still more. */
#define PATIENCE 300
#define FAILURE_WEIGHT 30
#define FIRST_FAILURE_WEIGHT 100

/* After so many, boards that are only nearly the same as earlier ones will do. */
#define PATIENCE_FOR_VARIETY 100

/* Boards with so many cells do not come close by chance, and are not compared. */
#define VARIED_AREA 100

typedef struct
{
  PzBoard *board;
  char *fingerprint;
  gboolean fallback;
  GError *error;
} Attempt;

typedef struct
{
  const PzNumber *first;
  guint count;
  const PzParallelOptions *parallel;
  PzOutcome *made;
  GHashTable *fingerprints;
  PzNearIndex *near; /* NULL once variety has run out */
  guint tried;       /* the seeds of the earlier waves */
  guint settled;     /* the boards that are made, or have failed for good */
  guint misses;      /* since the last new board, by weight */
  char *refusal;     /* why a seed since then gave no board */
} Run;

PzBoard *
pz_generate_board (const PzNumber *number, const PzBudget *budget, gboolean *fallback,
                   GError **error)
{
  const PzGenerator *generator = number->kind->generator;
  g_autoptr (PzPuzzle) puzzle = generator->generate (number->settings, number->version,
                                                     number->seed, budget, fallback, error);
  PzJsonWriter writer;
  PzBoard *board;

  if (puzzle == NULL)
    return NULL;

  board = pz_board_new (puzzle);
  board->id = pz_number_spell (number);
  if (generator->set_role != NULL)
    generator->set_role (number->settings, board);

  writer = pz_codec_start_member ();
  pz_json_begin_object (&writer, NULL, PZ_JSON_ONE_LINE);
  pz_json_write_whole (&writer, "version", number->version);
  pz_json_write_whole (&writer, "seed", number->seed);
  pz_json_write_flag (&writer, "fallback", *fallback);
  pz_json_write_string (&writer, "number", board->id);
  pz_json_end_object (&writer);
  pz_codec_finish_member (&writer, board, "generator");
  return board;
}

static gboolean
skips_seeds (const Run *run)
{
  return run->first->version > 1;
}

static gboolean
is_over (const Run *run)
{
  return run->settled == run->count || run->misses >= PATIENCE;
}

static PzNumber
number_at (const Run *run, guint index)
{
  PzNumber number = *run->first;

  number.seed += run->tried + index;
  return number;
}

static gpointer
attempt_seed (guint index, const PzBudget *budget, gpointer data)
{
  const PzNumber number = number_at (data, index);
  Attempt *attempt = g_new0 (Attempt, 1);

  attempt->board = pz_generate_board (&number, budget, &attempt->fallback, &attempt->error);
  if (attempt->board != NULL && skips_seeds (data))
    attempt->fingerprint = pz_puzzle_fingerprint (attempt->board->puzzle);
  return attempt;
}

static void
take_failure (Run *run, guint index, const GError *error)
{
  const PzNumber number = number_at (run, index);
  g_autofree char *spelled = pz_number_spell (&number);

  if (skips_seeds (run) && g_error_matches (error, PZ_ERROR, PZ_ERROR_INVALID))
    {
      run->misses += run->settled > 0 ? FAILURE_WEIGHT : FIRST_FAILURE_WEIGHT;
      g_free (run->refusal);
      run->refusal = g_strdup (error->message);
      return;
    }
  pz_outcome_remark (run->made, PZ_REMARK_FAILURE, NULL, "%s: %s", spelled, error->message);
  run->settled++;
}

static void
take_board (Run *run, const PzBoard *board, gboolean fallback)
{
  pz_pack_add (run->made->pack, board);
  run->settled++;
  run->misses = 0;
  g_clear_pointer (&run->refusal, g_free);
  if (fallback)
    pz_outcome_remark (run->made, PZ_REMARK_WARNING, board,
                       _ ("No attempt met the settings, so this is the fallback: the simplest "
                          "board there is."));
}

static gboolean
note_if_new (Run *run, const PzPuzzle *puzzle, const char *fingerprint)
{
  if (run->near != NULL && run->settled > 0 && run->misses >= PATIENCE_FOR_VARIETY)
    g_clear_pointer (&run->near, pz_near_index_free);

  return !g_hash_table_contains (run->fingerprints, fingerprint)
         && (run->near == NULL || pz_grid_area (puzzle->grid) >= VARIED_AREA
             || pz_near_index_add (run->near, puzzle, 1).number == 0)
         && g_hash_table_add (run->fingerprints, g_strdup (fingerprint));
}

static void
take_attempt (guint index, gpointer result, gpointer data)
{
  Run *run = data;
  g_autofree Attempt *attempt = result;
  g_autoptr (PzBoard) board = attempt->board;
  g_autofree char *fingerprint = attempt->fingerprint;
  g_autoptr (GError) error = attempt->error;

  if (is_over (run))
    return;

  if (board == NULL)
    take_failure (run, index, error);
  else if (fingerprint == NULL || note_if_new (run, board->puzzle, fingerprint))
    take_board (run, board, attempt->fallback);
  else
    run->misses++;
  if (run->parallel->progress != NULL)
    run->parallel->progress (run->settled, run->count, run->parallel->progress_data);
}

/* Seeds are taken in order, so the waves decide only how much work is wasted. They grow with the
 * boards made, so that settings which cannot be met are refused soon. */
static gboolean
try_seeds (Run *run, GError **error)
{
  static const PzParallelSteps steps = { attempt_seed, take_attempt };
  const PzParallelOptions silent = pz_parallel_options_silent (run->parallel);
  const guint64 seeds = (guint64) G_MAXUINT32 + 1 - run->first->seed;

  while (!is_over (run) && run->tried < seeds)
    {
      const guint missing = run->count - run->settled;
      const guint64 wanted = skips_seeds (run) ? MIN (missing, 3 + 4 * run->settled) : missing;
      const guint wave = (guint) MIN (wanted, seeds - run->tried);

      if (!pz_parallel_map (&silent, wave, &steps, run, error))
        return FALSE;
      run->tried += wave;
    }
  return TRUE;
}

void
pz_generate_remark_shortfall (PzOutcome *outcome, guint made, guint count, const char *refusal)
{
  if (made == 0 && refusal != NULL)
    pz_outcome_remark (outcome, PZ_REMARK_FAILURE, NULL, "%s", refusal);
  else
    pz_outcome_remark (outcome, PZ_REMARK_FAILURE, NULL,
                       ngettext ("These settings gave only %u different board of the %u asked for. "
                                 "Allow larger boards, or loosen a setting.",
                                 "These settings gave only %u different boards of the %u asked "
                                 "for. Allow larger boards, or loosen a setting.",
                                 made),
                       made, count);
}

PzOutcome *
pz_generate (const PzNumber *first, guint count, const PzParallelOptions *parallel, GError **error)
{
  g_autoptr (PzOutcome) made = pz_outcome_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const PzParallelOptions silent = pz_parallel_options_silent (parallel);
  Run run = { first, count, parallel, made, seen, pz_near_index_new () };
  PzOutcome *exported = NULL;

  if ((guint64) first->seed + count > (guint64) G_MAXUINT32 + 1)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The last seed would be above the limit of %u"), G_MAXUINT32);
  else if (try_seeds (&run, error))
    exported = pz_export_generated (made->pack, &silent, error);

  if (run.settled < count)
    pz_generate_remark_shortfall (made, pz_pack_size (made->pack), count, run.refusal);
  for (guint i = 0; exported != NULL && i < made->remarks->len; i++)
    {
      const PzRemark *remark = &g_array_index (made->remarks, PzRemark, i);

      pz_outcome_remark (exported, remark->type, remark->board, "%s", remark->message);
    }
  g_free (run.refusal);
  g_clear_pointer (&run.near, pz_near_index_free);
  return exported;
}
