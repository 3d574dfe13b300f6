#include "config.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/command.h"
#include "cli/read-options.h"
#include "core/language.h"

/* The address space that a job may need, its thread's stack included. */
#define ROOM_FOR_A_JOB ((rlim_t) 128 * 1024 * 1024)

static const PzCommand *const commands[] = {
  &pz_check_command,
  &pz_explain_command,
  &pz_fix_command,
  &pz_finish_command,
  &pz_export_command,
  &pz_convert_command,
  &pz_mapping_command,
  &pz_render_command,
  &pz_generate_command,
  &pz_results_command,
  NULL,
};

static char *output_path;
static char *effort_text;
static char *jobs_text;
static char *warn_text;
static gboolean wants_version;

static const GOptionEntry shared_options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("Write to PATH instead of standard output"), N_ ("PATH") },
  { "effort", 0, 0, G_OPTION_ARG_FILENAME, &effort_text,
    N_ ("Multiply the search budgets by N, from 1 to 100"), "N" },
  { "jobs", 0, 0, G_OPTION_ARG_FILENAME, &jobs_text,
    N_ ("Use N threads (default: one for each core)"), "N" },
  { "warn", 0, 0, G_OPTION_ARG_FILENAME, &warn_text,
    N_ ("Also give the warnings that are off by default"), "all" },
  { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Show the version") },
  G_OPTION_ENTRY_NULL,
};

/* g_print() would turn every character outside ASCII into a question mark in the C locale. */
static void
print_as_it_is (const char *text)
{
  (void) fputs (text, stdout);
}

static void
set_up_process (void)
{
  pz_language_set_up ();
  g_set_prgname (PZ_CLI_NAME);
  g_set_print_handler (print_as_it_is);
  /* Arguments are paths, so GVfs, its threads and its session bus are of no use. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  /* A write past "ulimit -f" then fails like one to a full disk. */
  (void) signal (SIGXFSZ, SIG_IGN);
}

/* Under "ulimit -v", the 64 MiB that glibc reserves for each thread's heap would use it all up. */
static guint
fit_jobs_to_address_space (guint jobs)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
    return jobs;
#ifdef M_ARENA_MAX
  mallopt (M_ARENA_MAX, 1);
#endif
  return (guint) CLAMP (limit.rlim_cur / ROOM_FOR_A_JOB, 1, jobs);
}

static const PzCommand *
find_command (const char *name)
{
  for (gsize i = 0; commands[i] != NULL; i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

/* Options may stand before the command, and the path after -o may be called like one. */
static const PzCommand *
pick_command (const char *const *words)
{
  for (guint i = 1; words[i] != NULL && (i == 1 || words[1][0] == '-'); i++)
    if (find_command (words[i]) != NULL && !g_str_equal (words[i - 1], "-o")
        && !g_str_equal (words[i - 1], "--output"))
      return find_command (words[i]);
  return NULL;
}

static GOptionContext *
describe_program (void)
{
  GOptionContext *context = g_option_context_new (_ ("COMMAND [FILE…]"));
  g_autoptr (GString) summary = g_string_new (
      _ ("Checks, explains, repairs, exports, converts, draws and generates puzzle boards."));

  g_string_append_printf (summary, "\n\n%s", _ ("Commands:"));
  for (gsize i = 0; commands[i] != NULL; i++)
    g_string_append_printf (summary, "\n  %-10s %s", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (summary, "\n\n%s", _ ("Each command has its own --help."));
  g_option_context_set_summary (context, summary->str);
  return context;
}

static GOptionContext *
describe_command (const PzCommand *command)
{
  g_autofree char *usage = g_strjoin (" ", command->name, _ (command->arguments), NULL);
  GOptionContext *context = g_option_context_new (usage);

  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->add_options != NULL)
    command->add_options (context);
  if (command != &pz_generate_command)
    pz_read_options_add (context);
  return context;
}

static gboolean
parse_options (const PzCommand *command, char ***words, GError **error)
{
  g_autoptr (GOptionContext) context =
      command != NULL ? describe_command (command) : describe_program ();

  g_option_context_add_main_entries (context, shared_options, GETTEXT_PACKAGE);
  g_option_context_set_ignore_unknown_options (context, command == NULL);
  g_option_context_set_description (
      context, _ ("FILE is a file in any readable format, a folder, or - for standard input.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  Success; every board is approved\n"
                  "  1  A board is rejected, undecided or could not be made\n"
                  "  2  Bad usage, or something could not be read or written"));
  return g_option_context_parse_strv (context, words, error);
}

/* GOption leaves the "--" that ends the options where a word after it starts with a dash. */
static void
drop_separator (char **words)
{
  for (guint i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], "--"))
      {
        g_free (words[i]);
        memmove (&words[i], &words[i + 1], (g_strv_length (&words[i + 1]) + 1) * sizeof *words);
        return;
      }
}

static PzExit
run_command (const PzCommand *command, PzCall *call)
{
  guint jobs = g_get_num_processors ();
  PzExit status;

  if (!pz_call_read_whole (call, "--effort", effort_text, 1, PZ_MAX_EFFORT, &call->parallel.effort)
      || !pz_call_read_whole (call, "--jobs", jobs_text, 1, PZ_MAX_JOBS, &jobs))
    return PZ_EXIT_TROUBLE;
  if (warn_text != NULL && !g_str_equal (warn_text, "all"))
    return pz_call_misused (call, _ ("“--warn” takes only “all”, not “%s”"), warn_text);
  if (g_strcmp0 (output_path, "") == 0)
    return pz_call_misused (call, _ ("The path after -o is empty"));
  /* GIO drops the slash, and would write a file of the folder's name. */
  if (output_path != NULL && g_str_has_suffix (output_path, "/")
      && (command->writes_folder == NULL || !*command->writes_folder))
    return pz_call_misused (call, _ ("The path after -o must name a file, not a folder"));

  call->parallel.skips_opt_in = warn_text == NULL;
  call->withheld = warn_text != NULL ? 0 : PZ_FINDING_OPT_IN;
  call->parallel.jobs = fit_jobs_to_address_space (jobs);
  call->parallel.progress = pz_terminal_show_progress;
  call->output = pz_output_open (output_path);
  status = command->run (call);
  pz_output_clear (&call->output);
  return status;
}

int
main (int argc, char **argv)
{
  /* It outlasts main(): the system takes back a large input faster than we could free it. */
  static PzCall call = { .parallel = { .effort = 1 } };
  g_auto (GStrv) words = g_strdupv (argv);
  const PzCommand *command = pick_command ((const char *const *) words);
  g_autoptr (GError) error = NULL;

  set_up_process ();
  call.command = command != NULL ? command->name : NULL;
  if (!parse_options (command, &words, &error))
    return pz_call_misused (&call, "%s", error->message);
  if (wants_version)
    {
      g_print ("%s %s\n", PZ_CLI_NAME, PZ_VERSION);
      return PZ_EXIT_SUCCESS;
    }

  drop_separator (words);
  if (words[1] == NULL)
    return pz_call_misused (&call, _ ("Name a command, such as check"));
  if (command == NULL || !g_str_equal (words[1], command->name))
    return pz_call_misused (&call, _ ("There is no command “%s”"), words[1]);

  call.arguments = (const char *const *) &words[2];
  return run_command (command, &call);
}
