#include <glib/gi18n.h>

#include "cli/command.h"
#include "formats/write.h"

static char *format_name;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_FILENAME, &format_name,
    N_ ("The format to write: json, text, puzzlink, pzprv3, tatham or cnf"), N_ ("FORMAT") },
  G_OPTION_ENTRY_NULL,
};

/* No format keeps these, so this is the last chance to hear them. */
static void
say_import_warnings (const PzPack *pack)
{
  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      const PzBoard *board = pz_pack_board (pack, i);

      if (board->import_warning != NULL)
        pz_terminal_say (PZ_EMPHASIS_WARNING, _ ("Warning"), "%s: %s", pz_board_name (board),
                         board->import_warning);
    }
}

static void
say_each (const GPtrArray *sentences, PzEmphasis style, const char *label)
{
  for (guint i = 0; i < sentences->len; i++)
    pz_terminal_say (style, label, "%s", (const char *) g_ptr_array_index (sentences, i));
}

static PzExit
convert_to_other (PzCall *call, const PzPack *pack, const PzFormat *format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PzConversion) conversion = pz_write_pack (pack, format, &error);

  if (conversion == NULL)
    return pz_call_fail (error);

  say_each (conversion->losses, PZ_EMPHASIS_WARNING, _ ("Warning"));
  say_each (conversion->refusals, PZ_EMPHASIS_ERROR, _ ("Error"));

  /* An empty file could not be read again. */
  if (g_bytes_get_size (conversion->bytes) == 0)
    {
      pz_terminal_say (PZ_EMPHASIS_ERROR, _ ("Error"), _ ("There is no board to write"));
      return PZ_EXIT_TROUBLE;
    }
  if (!pz_output_finish_with (&call->output, conversion->bytes, &error))
    return pz_call_fail (error);
  return conversion->refusals->len > 0 ? PZ_EXIT_TROUBLE : PZ_EXIT_SUCCESS;
}

static PzExit
run (PzCall *call)
{
  const PzInput *input = NULL;
  g_autoptr (PzPack) pack = NULL;
  const PzFormat *format = format_name != NULL ? pz_format_find (format_name) : NULL;
  g_autofree char *names = pz_formats_list_names ();
  g_autoptr (GError) error = NULL;
  PzExit status = PZ_EXIT_SUCCESS;

  if (format == NULL)
    return pz_call_misused (call, _ ("--to needs one of: %s"), names);

  input = pz_call_read_input (call);
  if (input == NULL || input->sources->len == 0 || !pz_call_spares_input (call, input))
    return PZ_EXIT_TROUBLE;

  pack = pz_input_merge (input);
  say_import_warnings (pack);
  if (format != &pz_json_format)
    status = convert_to_other (call, pack, format);
  else if (!pz_call_write_pack (call, pack, &error))
    status = pz_call_fail (error);
  return MAX (status, pz_input_status (input));
}

const PzCommand pz_convert_command = {
  .name = "convert",
  .arguments = N_ ("--to FORMAT FILE…"),
  .summary = N_ ("Rewrite boards in another format, without judging them"),
  .options = options,
  .run = run,
};
