/* Preloaded into the editor by window.py. For each turn of the main loop it appends a line to the
 * file $PUZZLEWRIGHT_PROBE: the processor time that the main thread spent, in microseconds. GTK
 * lays out and draws a whole frame within one turn. */
#include <glib.h>
#include <stdio.h>
#include <time.h>

static FILE *journal;
static gint64 woke;

static gint64
thread_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static int
timed_poll (GPollFD *descriptors, guint count, int timeout)
{
  int ready;

  (void) fprintf (journal, "%" G_GINT64_FORMAT "\n", thread_time () - woke);
  (void) fflush (journal);
  ready = g_poll (descriptors, count, timeout);
  woke = thread_time ();
  return ready;
}

__attribute__ ((constructor)) static void
install (void)
{
  journal = fopen (g_getenv ("PUZZLEWRIGHT_PROBE"), "a");
  if (journal != NULL)
    g_main_context_set_poll_func (NULL, timed_poll);
  g_unsetenv ("LD_PRELOAD");
}
