#include "cli/command.h"

#include <glib/gi18n.h>

#include "batch/export-files.h"
#include "cli/read-options.h"
#include "core/text.h"
#include "formats/pack-writer.h"

PzExit
pz_call_fail (const GError *error)
{
  pz_terminal_say (PZ_EMPHASIS_ERROR, PZ_CLI_NAME, "%s", error->message);
  return PZ_EXIT_TROUBLE;
}

PzExit
pz_call_misused (const PzCall *call, const char *format, ...)
{
  g_autofree char *command = g_strjoin (" ", PZ_CLI_NAME, call->command, NULL);
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  pz_terminal_say (PZ_EMPHASIS_ERROR, PZ_CLI_NAME, "%s", message);
  pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL, _ ("Try “%s --help”."), command);
  return PZ_EXIT_TROUBLE;
}

gboolean
pz_call_read_whole (const PzCall *call, const char *name, const char *text, guint least, guint most,
                    guint *number)
{
  guint64 value;

  if (text == NULL)
    return TRUE;
  if (g_ascii_string_to_unsigned (text, 10, least, most, &value, NULL))
    {
      *number = (guint) value;
      return TRUE;
    }
  pz_call_misused (call, _ ("“%s” must be a whole number from %u to %u, not %s"), name, least, most,
                   text);
  return FALSE;
}

const PzInput *
pz_call_read_input (PzCall *call)
{
  PzReadOptions options = { .jobs = call->parallel.jobs };
  g_autoptr (GError) error = NULL;
  PzInput *input;

  if (!pz_read_options_get (&options, &error))
    {
      pz_call_misused (call, "%s", error->message);
      return NULL;
    }
  if (call->arguments[0] == NULL)
    {
      pz_call_misused (call, _ ("Name a file or a folder, or - for standard input"));
      return NULL;
    }

  input = call->input = pz_input_new ();
  input->options = options;
  input->natural_order = pz_read_options_want_natural_order ();
  pz_input_add_paths (input, call->arguments);
  pz_call_say_problems (input->problems, 0);
  pz_read_options_advise (input);
  return input;
}

gboolean
pz_call_spares_input (const PzCall *call, const PzInput *input)
{
  g_autoptr (GError) error = NULL;

  if (call->output.file == NULL
      || pz_export_spares_inputs (call->output.file, input->files, &error))
    return TRUE;
  pz_call_fail (error);
  return FALSE;
}

PzExit
pz_call_say_problems (const GPtrArray *problems, guint first)
{
  for (guint i = first; i < problems->len; i++)
    {
      g_autofree char *text = pz_problem_to_text (g_ptr_array_index (problems, i));

      pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL, "%s", text);
    }
  return problems->len > 0 ? PZ_EXIT_TROUBLE : PZ_EXIT_SUCCESS;
}

static void
say_remark (const PzRemark *remark, PzEmphasis style, const char *label)
{
  const PzBoard *board = remark->board;
  g_autofree char *text = remark->code != NULL
                              ? g_strdup_printf ("%s (%s)", remark->message, remark->code->name)
                              : g_strdup (remark->message);

  if (board == NULL)
    pz_terminal_say (style, label, "%s", text);
  else if (pz_text_is_empty (board->title))
    pz_terminal_say (style, label, "%s: %s", board->id, text);
  else
    pz_terminal_say (style, label, "%s “%s”: %s", board->id, board->title, text);
}

PzExit
pz_call_say_remarks (const PzCall *call, const PzOutcome *outcome, const char *failure_label)
{
  const struct
  {
    PzEmphasis style;
    const char *label;
  } styles[PZ_N_REMARK_TYPES] = {
    [PZ_REMARK_WARNING] = { PZ_EMPHASIS_WARNING, _ ("Warning") },
    [PZ_REMARK_NOTE] = { PZ_EMPHASIS_FAINT, _ ("Note") },
    [PZ_REMARK_CHANGE] = { PZ_EMPHASIS_GOOD, _ ("Fixed") },
    [PZ_REMARK_DRAFT] = { PZ_EMPHASIS_FAINT, _ ("Left out") },
    [PZ_REMARK_FAILURE] = { PZ_EMPHASIS_ERROR, failure_label },
  };

  for (guint i = 0; i < outcome->remarks->len; i++)
    {
      const PzRemark *remark = &g_array_index (outcome->remarks, PzRemark, i);

      if (remark->code == NULL || (remark->code->flags & call->withheld) == 0)
        say_remark (remark, styles[remark->type].style, styles[remark->type].label);
    }
  return pz_outcome_count (outcome, PZ_REMARK_FAILURE) > 0 ? PZ_EXIT_NOT_APPROVED : PZ_EXIT_SUCCESS;
}

gboolean
pz_call_write_pack (PzCall *call, const PzPack *pack, GError **error)
{
  return pz_pack_spool_json (pack, &call->output.spool, error)
         && pz_output_finish (&call->output, error);
}
