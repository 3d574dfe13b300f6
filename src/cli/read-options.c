#include "config.h"

#include "cli/read-options.h"

#include <glib/gi18n.h>

#include "cli/terminal.h"
#include "core/error.h"
#include "formats/encoding.h"
#include "formats/spelling/rules.h"

static char *encoding;
static char **rule_values; /* one for each of pz_rules_list_options() */
static char *rules;
static gboolean natural_order;

void
pz_read_options_add (GOptionContext *context)
{
  static const GOptionEntry entries[] = {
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

gboolean
pz_read_options_get (PzReadOptions *options, GError **error)
{
  if (encoding != NULL && !pz_encoding_exists (encoding))
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("There is no encoding “%s”. “iconv --list” names them."), encoding);
      return FALSE;
    }
  options->encoding = encoding;
  options->rules = rules = pz_rules_from_values ((const char *const *) rule_values, error);
  return *error == NULL;
}

gboolean
pz_read_options_want_natural_order (void)
{
  return natural_order;
}

void
pz_read_options_advise (const PzInput *input)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  g_auto (PzSuggestedRules) suggested = { 0 };
  g_autofree char *options = NULL;

  for (guint i = 0; i < input->sources->len; i++)
    {
      const PzSource *source = pz_input_source (input, i);

      g_ptr_array_extend (boards, source->pack->boards, NULL, NULL);
      if (source->info.assumed_encoding != NULL)
        pz_terminal_say (PZ_EMPHASIS_FAINT, _ ("Note"),
                         _ ("%s is not UTF-8, so %s was assumed. If its text looks wrong, name its "
                            "encoding with --encoding."),
                         source->name, source->info.assumed_encoding);
    }

  suggested = pz_rules_suggest (boards);
  if (suggested.rules == NULL)
    return;
  options = pz_rules_to_options (suggested.rules);
  /* Translators: a sentence that gives a reason, then options such as "--goal unique". */
  pz_terminal_say (PZ_EMPHASIS_FAINT, _ ("Note"), _ ("%s To judge them so, add %s."),
                   suggested.reason, options);
}
