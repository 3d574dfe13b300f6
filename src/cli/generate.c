#include "config.h"

#include "batch/generate.h"

#include <glib/gi18n.h>
#include <string.h>

#include "batch/ramp.h"
#include "batch/range.h"
#include "cli/command.h"
#include "core/generator.h"
#include "core/spelling.h"
#include "formats/pack-writer.h"
#include "kinds/registry.h"

/* Few enough to keep a puzzle number short. */
#define RANDOM_SEEDS 1000000

static char *number_text;
static char *seed_text;
static char *count_text;
static char *version_text;

/* From the name of each setting that was given to its value. */
static GHashTable *given;

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
    N_ ("Start from the seed S, below 2³² (default: a random one)"), "S" },
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text,
    N_ ("Make N boards, from the seeds S and up"), "N" },
  { "generator", 0, 0, G_OPTION_ARG_FILENAME, &version_text,
    N_ ("Use version 1 or 2; by default the oldest that has all the given settings"), "1|2" },
  { "number", 0, 0, G_OPTION_ARG_FILENAME, &number_text,
    N_ ("Make again the board with this puzzle number"), N_ ("NUMBER") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
note_setting (const char *option, const char *value, gpointer data, GError **error)
{
  g_hash_table_insert (given, g_strdup (option + strspn (option, "-")),
                       g_utf8_make_valid (value, -1));
  return TRUE;
}

static void
accept_setting (GOptionContext *context, const char *name)
{
  const GOptionEntry entries[] = {
    { name, 0, G_OPTION_FLAG_HIDDEN | G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK,
      (gpointer) note_setting },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

/* Kinds may share a name, such as --size. Each lists it in its own words, but GOption must hear of
 * it once, or it would take a word for each. */
static void
add_settings (GOptionContext *context)
{
  g_autoptr (GString) summary = g_string_new (g_option_context_get_summary (context));
  g_autoptr (GHashTable) accepted = g_hash_table_new (g_str_hash, g_str_equal);

  given = pz_options_new ();
  for (const PzKind *const *kind = pz_kinds; *kind != NULL; kind++)
    {
      g_string_append_printf (summary, "\n\ngenerate %s", (*kind)->name);
      for (const PzGeneratorOption *option = (*kind)->generator->options; option->name != NULL;
           option++)
        {
          if (g_hash_table_add (accepted, (gpointer) option->name))
            accept_setting (context, option->name);
          g_string_append_printf (summary, "\n  --%s %s\n      %s", option->name, option->argument,
                                  _ (option->help));
        }
    }
  g_string_append_printf (
      summary, "\n\n%s",
      _ ("A range, as in --size 5..12 or --difficulty easy..expert, makes a ramp."));
  g_option_context_set_summary (context, summary->str);
}

static PzExit
read_version (const PzCall *call, PzNumber *first)
{
  g_autofree const char **names = (const char **) g_hash_table_get_keys_as_array (given, NULL);

  first->version = pz_range_is_given (given) ? PZ_GENERATOR_VERSION : 1;
  if (!pz_call_read_whole (call, "--generator", version_text, 1, PZ_GENERATOR_VERSION,
                           &first->version))
    return PZ_EXIT_TROUBLE;

  for (const char *const *name = names; *name != NULL; name++)
    {
      const PzGeneratorOption *option = pz_option_find (first->kind, *name);

      if (option == NULL)
        /* Translators: the first %s is Akari or MathMaster. */
        return pz_call_misused (call, _ ("%s has no option --%s"), first->kind->title, *name);
      if (version_text != NULL && option->since > first->version)
        return pz_call_misused (call, _ ("--%s needs --generator %u"), *name, option->since);
      first->version = MAX (first->version, option->since);
    }
  return PZ_EXIT_SUCCESS;
}

/* Sets @last to the new settings at the end of a ramp, if one is asked for. */
static PzExit
read_settings (const PzCall *call, PzNumber *first, char **last)
{
  g_autoptr (GError) error = NULL;

  if (call->arguments[0] == NULL || call->arguments[1] != NULL)
    return pz_call_misused (call, _ ("Name one kind of puzzle, such as %s"), pz_kinds[0]->name);
  first->kind = pz_kind_find (call->arguments[0]);
  if (first->kind == NULL)
    return pz_call_misused (call, _ ("%s is no kind of puzzle that Puzzlewright knows"),
                            call->arguments[0]);
  if (read_version (call, first) != PZ_EXIT_SUCCESS)
    return PZ_EXIT_TROUBLE;

  first->seed = g_random_int_range (0, RANDOM_SEEDS);
  if (!pz_call_read_whole (call, "--seed", seed_text, 0, G_MAXUINT32, &first->seed))
    return PZ_EXIT_TROUBLE;
  first->settings = pz_range_spell_end (first->kind, given, FALSE, &error);
  if (first->settings != NULL && pz_range_is_given (given))
    *last = pz_range_spell_end (first->kind, given, TRUE, &error);
  return error == NULL ? PZ_EXIT_SUCCESS : pz_call_misused (call, "%s", error->message);
}

static PzExit
read_number (const PzCall *call, PzNumber *first)
{
  g_autoptr (GError) error = NULL;

  if (call->arguments[0] != NULL || seed_text != NULL || version_text != NULL
      || g_hash_table_size (given) > 0)
    return pz_call_misused (call, _ ("A puzzle number already holds the kind, settings and seed"));
  if (!pz_number_parse (number_text, first, &error))
    return pz_call_misused (call, "%s", error->message);
  return PZ_EXIT_SUCCESS;
}

static void
advise_upgrade (const PzNumber *number)
{
  const PzGenerator *generator = number->kind->generator;
  const char *advice = number->version < PZ_GENERATOR_VERSION && generator->advise_upgrade != NULL
                           ? generator->advise_upgrade (number->settings)
                           : NULL;

  if (advice != NULL)
    pz_terminal_say (PZ_EMPHASIS_FAINT, _ ("Note"), "%s", advice);
}

static gboolean
write_pack (PzCall *call, const PzPack *pack, GError **error)
{
  PzPackWriter *writer = pz_pack_writer_new (pack, &call->output.spool);

  for (guint i = 0; i < pz_pack_size (pack); i++)
    pz_pack_writer_add_generated (writer, pz_pack_board (pack, i));
  return pz_pack_writer_finish (writer, error) && pz_output_finish (&call->output, error);
}

static PzExit
run (PzCall *call)
{
  g_auto (PzNumber) first = { 0 };
  g_autoptr (PzOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *last = NULL;
  PzExit status =
      number_text != NULL ? read_number (call, &first) : read_settings (call, &first, &last);
  guint count = last != NULL ? PZ_USUAL_RAMP : 1;

  if (status != PZ_EXIT_SUCCESS
      || !pz_call_read_whole (call, "--count", count_text, 1, PZ_MAX_BOARDS, &count))
    return PZ_EXIT_TROUBLE;

  outcome = last != NULL ? pz_generate_ramp (&first, last, count, &call->parallel, &error)
                         : pz_generate (&first, count, &call->parallel, &error);
  if (outcome == NULL)
    return pz_call_fail (error);
  advise_upgrade (&first);
  status = pz_call_say_remarks (call, outcome, _ ("Not made"));
  if (pz_pack_size (outcome->pack) > 0 && !write_pack (call, outcome->pack, &error))
    return pz_call_fail (error);
  return status;
}

const PzCommand pz_generate_command = {
  .name = "generate",
  .arguments = N_ ("KIND [SETTING…]"),
  .summary = N_ ("Make new boards, the same on every machine"),
  .options = options,
  .add_options = add_settings,
  .run = run,
};
