/* One long job at a time, with its progress and a Cancel button. The window stays usable.
 *
 * Properties: "busy", and "writing", during which the session is asked not to log out. */
#pragma once

#include <adwaita.h>

#include "editor/job.h"

#define PZ_TYPE_ACTIVITY_BAR (pz_activity_bar_get_type ())
G_DECLARE_FINAL_TYPE (PzActivityBar, pz_activity_bar, PZ, ACTIVITY_BAR, AdwBin)

typedef enum
{
  PZ_ACTIVITY_READS,
  PZ_ACTIVITY_WRITES,
} PzActivityEffect;

/* Runs @work in place of whatever was running, and takes @input. The work reports its progress with
 * pz_worker_parallel_options(). @owner must be an ancestor of the bar, so that it lives as long.
 */
void pz_activity_bar_run (PzActivityBar *self, const char *label, PzActivityEffect effect,
                          const PzWork *work, gpointer input, gpointer owner);
void pz_activity_bar_cancel (PzActivityBar *self);

gboolean pz_activity_bar_is_busy (PzActivityBar *self);

/* Makes @window ask before it closes while the bar's work writes. */
void pz_activity_bar_guard (PzActivityBar *self, GtkWindow *window);
