#include "gui/signals.h"

#include <glib-unix.h>

#include "gui/application-windows.h"

void
pz_flush_drafts (void)
{
  g_autoptr (GPtrArray) windows = pz_application_list_windows ();

  for (guint i = 0; i < windows->len; i++)
    pz_draft_flush (pz_window_get_draft (g_ptr_array_index (windows, i)));
}

static gboolean
flush_and_end (gpointer number)
{
  pz_flush_drafts ();
  if (signal (GPOINTER_TO_INT (number), SIG_DFL) == SIG_ERR
      || raise (GPOINTER_TO_INT (number)) != 0)
    g_application_quit (g_application_get_default ());
  return G_SOURCE_REMOVE;
}

void
pz_flush_drafts_on_signals (void)
{
  static const int numbers[] = { SIGTERM, SIGHUP, SIGINT };
  struct sigaction old;

  /* Under nohup a signal stays ignored. Keys that were pressed before it are dealt with first. */
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
      g_unix_signal_add_full (G_PRIORITY_HIGH_IDLE, numbers[i], flush_and_end,
                              GINT_TO_POINTER (numbers[i]), NULL);
}
