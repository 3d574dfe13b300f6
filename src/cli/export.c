#include "batch/export.h"

#include <glib/gi18n.h>

#include "batch/export-files.h"
#include "batch/validate.h"
#include "cli/read-options.h"
#include "cli/sample.h"
#include "formats/game/write.h"

static gboolean split;
static char *sample_path;

static const GOptionEntry options[] = {
  { "split", 0, 0, G_OPTION_ARG_NONE, &split,
    N_ ("Write a file for each board into the folder given by -o") },
  { "like", 0, 0, G_OPTION_ARG_FILENAME, &sample_path,
    N_ ("Write them in the shape of this level file of your game"), N_ ("SAMPLE") },
  G_OPTION_ENTRY_NULL,
};

static guint
count_exported (const PzPack *pack, const PzOutcome *outcome)
{
  return pz_pack_size (pack) - pz_outcome_count (outcome, PZ_REMARK_DRAFT)
         - pz_outcome_count (outcome, PZ_REMARK_FAILURE);
}

/* If there is an old export, which is worth more than an empty one, this says that it stays. */
static gboolean
keep_old_export (const PzCall *call)
{
  if (call->output.file == NULL
      || g_file_query_file_type (call->output.file, G_FILE_QUERY_INFO_NONE, NULL)
             != G_FILE_TYPE_REGULAR)
    return FALSE;
  pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL,
                   _ ("No board is approved, so the old file was left as it is."));
  return TRUE;
}

static gboolean
has_failed_wholly (const PzCall *call, const PzPack *pack, const PzOutcome *outcome)
{
  return count_exported (pack, outcome) == 0
         && (pz_outcome_count (outcome, PZ_REMARK_FAILURE) > 0 || call->input->problems->len > 0);
}

/* These three return a new outcome once they have written its boards. */
static PzOutcome *
export_split (const PzCall *call, const PzPack *pack, const PzInput *input, GError **error)
{
  g_autoptr (PzOutcome) outcome = pz_export (pack, &call->parallel, error);

  if (outcome == NULL
      || !pz_export_write_split (outcome->pack, NULL, call->output.file, input->files, NULL, error))
    return NULL;
  pz_export_remark_leftovers (outcome, call->output.file, input->files, NULL);
  return g_steal_pointer (&outcome);
}

static PzOutcome *
export_whole (PzCall *call, const PzPack *pack, GError **error)
{
  g_autoptr (PzPack) heading = pz_export_heading (pack);
  PzPackWriter *writer = pz_pack_writer_new (heading, &call->output.spool);
  g_autoptr (PzOutcome) outcome = pz_export_to_writer (pack, &call->parallel, writer, error);
  const gboolean written = pz_pack_writer_finish (writer, outcome != NULL ? error : NULL);

  if (outcome == NULL || !written)
    return NULL;
  if (has_failed_wholly (call, pack, outcome) && keep_old_export (call))
    return g_steal_pointer (&outcome);
  return pz_output_finish (&call->output, error) ? g_steal_pointer (&outcome) : NULL;
}

static PzOutcome *
export_like (PzCall *call, const PzPack *pack, const PzMapping *mapping, GError **error)
{
  g_autoptr (PzOutcome) outcome = pz_export (pack, &call->parallel, error);
  g_autoptr (GPtrArray) missing = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *sample = g_path_get_basename (sample_path != NULL ? sample_path : "");
  const char *suffix = strrchr (sample, '.');
  const char *usual = mapping->syntax == PZ_SYNTAX_JSON ? ".json" : ".txt";
  const PzExportShape shape = { mapping, suffix != NULL && suffix > sample ? suffix : usual,
                                missing };
  g_autoptr (GBytes) bytes = NULL;

  if (outcome == NULL)
    return NULL;
  if (pz_pack_size (outcome->pack) == 0)
    {
      keep_old_export (call);
      return g_steal_pointer (&outcome);
    }
  if (split
      && !pz_export_write_split (outcome->pack, &shape, call->output.file, call->input->files, NULL,
                                 error))
    return NULL;
  bytes = split ? NULL : pz_game_export (mapping, outcome->pack, missing, error);
  if (!split && (bytes == NULL || !pz_output_finish_with (&call->output, bytes, error)))
    return NULL;
  for (guint i = 0; i < missing->len; i++)
    pz_outcome_remark (outcome, PZ_REMARK_WARNING, NULL, "%s",
                       (const char *) g_ptr_array_index (missing, i));
  return g_steal_pointer (&outcome);
}

/* @shape may be NULL. */
static PzExit
export_input (PzCall *call, const PzInput *input, const PzMapping *shape)
{
  g_autoptr (PzPack) pack = pz_input_merge (input);
  const guint total = pz_pack_size (pack);
  g_autoptr (PzOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *audits = NULL;
  PzExit status;

  /* Where nothing could be read, the last export is worth more than an empty one. */
  if (total == 0 && input->problems->len > 0)
    return PZ_EXIT_TROUBLE;

  outcome = shape != NULL ? export_like (call, pack, shape, &error)
            : split       ? export_split (call, pack, input, &error)
                          : export_whole (call, pack, &error);
  if (outcome == NULL)
    return pz_call_fail (error);

  status = pz_call_say_remarks (call, outcome, _ ("Left out"));
  pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL,
                   ngettext ("Exported %u of %u board.", "Exported %u of %u boards.", total),
                   count_exported (pack, outcome), total);
  audits = pz_audit_summary (outcome->confirmed, count_exported (pack, outcome));
  if (count_exported (pack, outcome) > 0)
    pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL, "%s", audits);
  return MAX (status, pz_input_status (input));
}

static PzExit
run (PzCall *call)
{
  const PzInput *input = NULL;
  g_autoptr (PzMapping) like = NULL;

  if (split && call->output.file == NULL)
    return pz_call_misused (call, _ ("--split needs a folder: give it with -o"));

  pz_read_options_keep_mapping_for_output ();
  if (sample_path != NULL && (like = pz_call_take_sample (call, sample_path, NULL)) == NULL)
    return PZ_EXIT_TROUBLE;
  input = pz_call_read_input (call);
  if (input == NULL || !pz_call_spares_input (call, input))
    return PZ_EXIT_TROUBLE;
  return export_input (call, input, like != NULL ? like : pz_read_options_mapping ());
}

const PzCommand pz_export_command = {
  .name = "export",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Write the approved boards, and name the others"),
  .options = options,
  .writes_folder = &split,
  .run = run,
};
