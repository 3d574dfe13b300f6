#include "batch/generate.h"

#include <glib/gi18n.h>

#include "batch/export.h"
#include "core/codec.h"
#include "core/error.h"
#include "core/generator.h"

typedef struct
{
  PzPuzzle *puzzle;
  gboolean fallback;
  GError *error;
} Attempt;

typedef struct
{
  const PzNumber *first;
  PzOutcome *made;
} Run;

static gpointer
attempt_seed (guint index, const PzBudget *budget, gpointer data)
{
  const PzNumber *first = ((const Run *) data)->first;
  Attempt *attempt = g_new0 (Attempt, 1);

  attempt->puzzle = first->kind->generator->generate (first->settings, first->seed + index, budget,
                                                      &attempt->fallback, &attempt->error);
  return attempt;
}

static void
set_generator_member (PzBoard *board, guint32 seed, gboolean fallback)
{
  PzJsonWriter writer = pz_codec_start_member ();

  pz_json_begin_object (&writer, NULL, PZ_JSON_ONE_LINE);
  pz_json_write_whole (&writer, "version", PZ_GENERATOR_VERSION);
  pz_json_write_whole (&writer, "seed", seed);
  pz_json_write_flag (&writer, "fallback", fallback);
  pz_json_write_string (&writer, "number", board->id);
  pz_json_end_object (&writer);
  pz_codec_finish_member (&writer, board, "generator");
}

static void
take_attempt (guint index, gpointer result, gpointer data)
{
  const Run *run = data;
  const PzNumber number = { run->first->kind, run->first->settings, run->first->seed + index };
  g_autofree char *spelled = pz_number_spell (&number);
  g_autofree Attempt *attempt = result;
  g_autoptr (PzPuzzle) puzzle = attempt->puzzle;
  g_autoptr (GError) error = attempt->error;
  g_autoptr (PzBoard) board = NULL;

  if (puzzle == NULL)
    {
      pz_outcome_remark (run->made, PZ_REMARK_FAILURE, NULL, "%s: %s", spelled, error->message);
      return;
    }

  board = pz_board_new (puzzle);
  board->id = g_steal_pointer (&spelled);
  if (number.kind->generator->role != NULL)
    board->role = number.kind->generator->role (puzzle);
  set_generator_member (board, number.seed, attempt->fallback);
  pz_pack_add (run->made->pack, board);
  if (attempt->fallback)
    pz_outcome_remark (run->made, PZ_REMARK_WARNING, board,
                       _ ("No attempt met the settings, so this is the fallback: the simplest "
                          "board there is."));
}

PzOutcome *
pz_generate (const PzNumber *first, guint count, const PzParallelOptions *parallel, GError **error)
{
  g_autoptr (PzOutcome) made = pz_outcome_new (NULL);
  const PzParallelOptions silent = pz_parallel_options_silent (parallel);
  Run run = { first, made };
  PzOutcome *exported;

  if ((guint64) first->seed + count > (guint64) G_MAXUINT32 + 1)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("The last seed would be above the limit of %u"), G_MAXUINT32);
      return NULL;
    }
  if (!pz_parallel_map (parallel, count, &(PzParallelSteps){ attempt_seed, take_attempt }, &run,
                        error))
    return NULL;

  exported = pz_export (made->pack, &silent, error);
  for (guint i = 0; exported != NULL && i < made->remarks->len; i++)
    {
      const PzRemark *remark = &g_array_index (made->remarks, PzRemark, i);

      pz_outcome_remark (exported, remark->type, remark->board, "%s", remark->message);
    }
  return exported;
}
