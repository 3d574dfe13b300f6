/* The two commands that write a pack back with some boards changed. */
#include <glib/gi18n.h>

#include "batch/repair.h"
#include "batch/write-back.h"
#include "cli/command.h"

#define IN_PLACE_OPTION                                                          \
  {                                                                              \
    "in-place", 0, 0, G_OPTION_ARG_NONE, &in_place,                              \
        N_ ("Change the files themselves, and nothing in them but those boards") \
  }

static gboolean in_place;

static guint
count_changed (const PzPack *before, const PzPack *after)
{
  guint changed = 0;

  for (guint i = 0; i < pz_pack_size (before); i++)
    changed += pz_pack_board (before, i) != pz_pack_board (after, i);
  return changed;
}

/* Repairs where @finishing is NULL. The result goes back into @source or, if that is NULL, to the
 * output. */
static PzExit
revise_pack (PzCall *call, const PzPack *pack, const PzSource *source,
             const PzFinishOptions *finishing, guint *n_changed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PzOutcome) outcome =
      finishing != NULL ? pz_finish_sketches (pack, finishing, &call->parallel, &error)
                        : pz_repair (pack, &call->parallel, &error);
  const guint changed = outcome != NULL ? count_changed (pack, outcome->pack) : 0;

  if (outcome == NULL || (source == NULL && !pz_call_write_pack (call, outcome->pack, &error))
      || (source != NULL && changed > 0
          && !pz_source_write_back (source, outcome->pack, &call->input->options, &error)))
    return pz_call_fail (error);
  *n_changed += changed;
  return pz_call_say_remarks (call, outcome,
                              finishing != NULL ? _ ("Not finished") : _ ("Not fixed"));
}

static PzExit
revise (PzCall *call, const PzFinishOptions *finishing)
{
  const PzInput *input = NULL;
  PzExit status = PZ_EXIT_SUCCESS;
  guint changed = 0;

  if (in_place && (call->output.file != NULL || g_strv_contains (call->arguments, "-")))
    return pz_call_misused (call, _ ("--in-place takes files, and no -o"));
  input = pz_call_read_input (call);
  if (input == NULL || input->sources->len == 0
      || (!pz_input_is_one_pack (input) && !pz_call_spares_input (call, input)))
    return PZ_EXIT_TROUBLE;

  for (guint i = 0; i < (in_place ? input->sources->len : 1); i++)
    {
      const PzSource *source = in_place ? pz_input_source (input, i) : NULL;
      g_autoptr (PzPack) pack =
          source != NULL ? pz_pack_ref (source->pack) : pz_input_merge (input);
      const PzExit own = revise_pack (call, pack, source, finishing, &changed);

      status = MAX (status, own);
    }
  if (in_place || status != PZ_EXIT_TROUBLE)
    pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL,
                     finishing != NULL
                         ? ngettext ("Finished %u board.", "Finished %u boards.", changed)
                         : ngettext ("Repaired %u board.", "Repaired %u boards.", changed),
                     changed);
  return MAX (status, pz_input_status (input));
}

static const GOptionEntry fix_options[] = { IN_PLACE_OPTION, G_OPTION_ENTRY_NULL };

static PzExit
run_fix (PzCall *call)
{
  return revise (call, NULL);
}

const PzCommand pz_fix_command = {
  .name = "fix",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Repair the rejected boards, and say what changed"),
  .options = fix_options,
  .run = run_fix,
};

static char *clues_text;
static char *difficulty_text;
static char *seed_text;

static const GOptionEntry finish_options[] = {
  { "clues", 0, 0, G_OPTION_ARG_FILENAME, &clues_text,
    N_ ("The digits that new clues may have, such as 0,1,2"), N_ ("DIGITS") },
  { "difficulty", 0, 0, G_OPTION_ARG_FILENAME, &difficulty_text,
    N_ ("The grade to reach: easy, medium, hard or expert"), N_ ("GRADE") },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_ ("Another seed finishes them differently"),
    "N" },
  IN_PLACE_OPTION,
  G_OPTION_ENTRY_NULL,
};

static PzExit
run_finish (PzCall *call)
{
  PzFinishOptions options = { .seed = 1 };
  g_autoptr (GError) error = NULL;

  if (clues_text != NULL && !pz_clue_set_parse (clues_text, &options.clues, &error))
    return pz_call_misused (call, "%s", error->message);
  if (difficulty_text != NULL)
    options.grade = pz_grade_named (difficulty_text);
  if (difficulty_text != NULL && options.grade == PZ_GRADE_NONE)
    return pz_call_misused (call, _ ("--difficulty is easy, medium, hard or expert, not “%s”"),
                            difficulty_text);
  if (!pz_call_read_whole (call, "seed", seed_text, 0, G_MAXUINT32, &options.seed))
    return PZ_EXIT_TROUBLE;
  return revise (call, &options);
}

const PzCommand pz_finish_command = {
  .name = "finish",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Make puzzles of sketches, and keep all that is drawn"),
  .options = finish_options,
  .run = run_finish,
};
