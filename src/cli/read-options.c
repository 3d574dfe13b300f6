#include "config.h"

#include "cli/read-options.h"

#include <glib/gi18n.h>

#include "cli/terminal.h"
#include "core/error.h"
#include "formats/encoding.h"
#include "formats/file.h"
#include "formats/game/describe.h"
#include "formats/game/mapping-json.h"
#include "formats/spelling/rules.h"

static char *encoding;
static char **rule_values; /* one for each of pz_rules_list_options() */
static char *rules;
static char *mapping_path;
static GPtrArray *mappings; /* the one that it names */
static gboolean mapping_is_for_output;
static gboolean natural_order;

void
pz_read_options_add (GOptionContext *context)
{
  static const GOptionEntry entries[] = {
    { "mapping", 0, 0, G_OPTION_ARG_FILENAME, &mapping_path,
      N_ ("The shape of a game’s level file, as the command “mapping” prints it"), N_ ("FILE") },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding,
      N_ ("The encoding of text that is not UTF-8, such as CP949"), N_ ("NAME") },
    { "natural-order", 0, 0, G_OPTION_ARG_NONE, &natural_order,
      N_ ("Read files with level2 before level10") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GPtrArray) options = pz_rules_list_options ();

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  rule_values = g_new0 (char *, options->len);
  for (guint i = 0; i < options->len; i++)
    {
      const PzRuleOption *rule = g_ptr_array_index (options, i);
      const GOptionEntry entry[] = {
        { rule->name, 0, 0, G_OPTION_ARG_FILENAME, &rule_values[i], rule->help, rule->argument },
        G_OPTION_ENTRY_NULL,
      };

      g_option_context_add_main_entries (context, entry, GETTEXT_PACKAGE);
    }
}

static gboolean
load_mapping (GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (mapping_path);
  g_autofree char *name = g_filename_display_name (mapping_path);
  g_autoptr (GBytes) bytes = pz_file_load (file, NULL, NULL, error);
  PzMapping *mapping = bytes != NULL ? pz_mapping_from_json (g_bytes_get_data (bytes, NULL),
                                                             g_bytes_get_size (bytes), error)
                                     : NULL;

  if (mapping == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  mappings = g_ptr_array_new ();
  g_ptr_array_add (mappings, mapping);
  return TRUE;
}

gboolean
pz_read_options_get (PzReadOptions *options, GError **error)
{
  if (encoding != NULL && !pz_encoding_exists (encoding))
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("There is no encoding “%s”. “iconv --list” names them."), encoding);
      return FALSE;
    }
  if (mapping_path != NULL && mappings == NULL && !load_mapping (error))
    return FALSE;
  if (rules == NULL)
    rules = pz_rules_from_values ((const char *const *) rule_values, error);
  options->encoding = encoding;
  options->rules = rules;
  options->mapping = mapping_is_for_output ? NULL : pz_read_options_mapping ();
  options->alike = mappings;
  return *error == NULL;
}

void
pz_read_options_keep_mapping_for_output (void)
{
  mapping_is_for_output = TRUE;
}

const PzMapping *
pz_read_options_mapping (void)
{
  return mappings != NULL ? g_ptr_array_index (mappings, 0) : NULL;
}

/* The files of a folder that were all read alike are told once. */
static void
say_how_games_were_read (const PzInput *input)
{
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < input->sources->len && input->options.mapping == NULL; i++)
    {
      const PzSource *source = pz_input_source (input, i);
      char *reading =
          source->info.mapping != NULL ? pz_mapping_describe (source->info.mapping) : NULL;

      if (reading != NULL && g_hash_table_add (told, reading))
        /* Translators: a file, and a phrase such as "5 is a wall, −1 is white; classic rules". */
        pz_terminal_say (PZ_EMPHASIS_FAINT, _ ("Note"), _ ("%s was read as a game’s file: %s."),
                         source->name, reading);
    }
}

gboolean
pz_read_options_want_natural_order (void)
{
  return natural_order;
}

void
pz_read_options_advise (const PzInput *input)
{
  g_auto (PzSuggestedRules) suggested = pz_input_suggest_rules (input);
  g_autofree char *options = NULL;

  for (guint i = 0; i < input->sources->len; i++)
    {
      const PzSource *source = pz_input_source (input, i);

      if (source->info.assumed_encoding != NULL)
        pz_terminal_say (PZ_EMPHASIS_FAINT, _ ("Note"),
                         _ ("%s is not UTF-8, so %s was assumed. If its text looks wrong, name its "
                            "encoding with --encoding."),
                         source->name, source->info.assumed_encoding);
    }

  say_how_games_were_read (input);
  if (suggested.rules == NULL)
    return;
  options = pz_rules_to_options (suggested.rules);
  /* Translators: a sentence that gives a reason, then options such as "--goal unique". */
  pz_terminal_say (PZ_EMPHASIS_FAINT, _ ("Note"), _ ("%s To judge them so, add %s."),
                   suggested.reason, options);
}
