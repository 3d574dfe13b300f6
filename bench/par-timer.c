/* Times one way of finding the par on each board, for bench/par.py. It prints a line for each: the
 * rows parted by "|", the lower and upper bound, seconds of CPU time, and peak memory in KiB. */
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "binary-search.h"
#include "formats/file.h"
#include "formats/read.h"
#include "kinds/akari/report.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

enum
{
  SPEC_SEED,
  SPEC_WIDTH,
  SPEC_HEIGHT,
  SPEC_WALLS,
  SPEC_CLUES,
  SPEC_LENGTH,
};

static int effort = 1;
static double binary_search_seconds;
static double cancel_after_seconds;

static const GOptionEntry entries[] = {
  { "effort", 0, 0, G_OPTION_ARG_INT, &effort, "Multiply the budget", "N" },
  { "binary-search", 0, 0, G_OPTION_ARG_DOUBLE, &binary_search_seconds,
    "Time binary search instead, with this limit", "SECONDS" },
  { "cancel-after", 0, 0, G_OPTION_ARG_DOUBLE, &cancel_after_seconds,
    "Cancel the check, and time how long it takes to stop", "SECONDS" },
  { NULL },
};

static void
print_line (const PzGrid *grid, guint lower, guint upper, clock_t start)
{
  const double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_autofree char *rows = grid_to_text (&pz_akari_kind, grid);
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%s %u %u %f %ld\n", rows, lower, upper, seconds, usage.ru_maxrss);
}

static gpointer
check_until_cancelled (gpointer puzzle_and_budget)
{
  gconstpointer *arguments = puzzle_and_budget;

  return pz_check_puzzle (arguments[0], arguments[1], NULL);
}

static void
time_cancelling (const PzPuzzle *puzzle)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const PzBudget budget = { .effort = effort, .cancellable = cancellable };
  gconstpointer arguments[] = { puzzle, &budget };
  GThread *worker = g_thread_new ("check", check_until_cancelled, arguments);
  PzReport *report;
  clock_t start;

  g_usleep ((gulong) (cancel_after_seconds * G_USEC_PER_SEC));
  start = clock ();
  g_cancellable_cancel (cancellable);
  report = g_thread_join (worker);
  print_line (puzzle->grid, 0, 0, start);
  g_clear_pointer (&report, pz_report_unref);
}

static void
time_check (const PzPuzzle *puzzle)
{
  const PzBudget budget = { .effort = effort };
  const clock_t start = clock ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PzReport) report = pz_check_puzzle (puzzle, &budget, &error);

  g_assert_no_error (error);
  print_line (puzzle->grid, pz_akari_report (report)->par_lower,
              pz_akari_report (report)->par_upper, start);
}

static void
time_grid (const PzGrid *grid)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);

  if (binary_search_seconds > 0)
    {
      const clock_t start = clock ();
      const guint par = binary_search_par (grid, binary_search_seconds);

      print_line (grid, par, par, start);
    }
  else if (cancel_after_seconds > 0)
    time_cancelling (puzzle);
  else
    time_check (puzzle);
}

static void
time_spec (const char *spec)
{
  g_auto (GStrv) words = g_strsplit (spec, ",", SPEC_LENGTH);
  g_autoptr (PzGrid) grid = NULL;
  guint numbers[SPEC_LENGTH];

  for (guint i = 0; i < SPEC_LENGTH; i++)
    numbers[i] = (guint) g_ascii_strtoull (words[i], NULL, 10);
  grid = akari_random_grid (numbers[SPEC_SEED], numbers[SPEC_WIDTH], numbers[SPEC_HEIGHT],
                            numbers[SPEC_WALLS], numbers[SPEC_CLUES]);
  time_grid (grid);
}

static gboolean
time_pack (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pz_file_load (file, NULL, NULL, &error);
  g_autoptr (PzPack) pack = bytes != NULL ? pz_read_bytes (bytes, path, NULL, problems) : NULL;

  if (pack == NULL || problems->len > 0)
    {
      const PzProblem *problem = error == NULL ? g_ptr_array_index (problems, 0) : NULL;

      g_printerr ("%s: %s\n", path, error != NULL ? error->message : problem->message);
      return FALSE;
    }
  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (pz_pack_board (pack, i)->puzzle->kind == &pz_akari_kind)
      time_grid (pz_pack_board (pack, i)->puzzle->grid);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context =
      g_option_context_new ("[PACK | SEED,WIDTH,HEIGHT,WALL_PERCENT,CLUE_PERCENT]...");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  for (int i = 1; i < argc; i++)
    if (g_regex_match_simple ("^\\d+(,[1-9]\\d*){2}(,\\d+){2}$", argv[i], 0, 0))
      time_spec (argv[i]);
    else if (!time_pack (argv[i]))
      return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
