/* Times what follows an edit, for bench/authoring.py. Each argument is an Akari grid, with "|"
 * between its rows. It prints a line for each: the seconds of CPU time for the verdict, for the
 * forced cells and for those at par, and then 1 or 0 for whether each of the two was found. */
#include <stdlib.h>
#include <time.h>

#include "kinds/akari/forced.h"
#include "support/puzzles.h"

static void
print_lap (clock_t *start)
{
  const clock_t now = clock ();

  g_print ("%f ", (double) (now - *start) / CLOCKS_PER_SEC);
  *start = now;
}

static void
time_layers (const PzPuzzle *puzzle)
{
  clock_t start = clock ();
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzAkariForced) always = NULL;
  g_autoptr (PzAkariForced) at_par = NULL;

  print_lap (&start);
  always = pz_akari_find_forced (puzzle->grid, report, PZ_DEFAULT_BUDGET);
  print_lap (&start);
  at_par = pz_akari_find_forced_at_par (puzzle->grid, report, PZ_DEFAULT_BUDGET);
  print_lap (&start);
  g_print ("%d %d\n", always->cells != NULL && always->count > 0,
           at_par->cells != NULL && at_par->count > 0);
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      g_autoptr (PzPuzzle) puzzle = akari_from_text (argv[i], PZ_AKARI_GOAL_PAR);

      time_layers (puzzle);
    }
  return EXIT_SUCCESS;
}
