#include <glib/gi18n.h>

#include "cli/listing.h"

#define MOST_OVERLAYS 2

/* A second answer is easier to see than to describe. */
static void
print_overlays (PzOutput *output, const PzEntry *entry)
{
  const PzFinding *gravest;

  if (pz_report_verdict (entry->report) != PZ_VERDICT_REJECTED)
    return;

  gravest = g_ptr_array_index (entry->report->findings, 0);
  for (guint i = 0; i < MIN (gravest->overlays->len, MOST_OVERLAYS); i++)
    {
      const PzOverlay *overlay = g_ptr_array_index (gravest->overlays, i);

      if (overlay->answer != NULL && overlay->caption != NULL)
        pz_listing_print_grid (output, overlay->caption, entry->board->puzzle->kind,
                               overlay->answer, overlay->cells);
    }
}

static PzExit
run (PzCall *call)
{
  return pz_listing_run (call, PZ_VALIDATE_REPORTS, print_overlays);
}

const PzCommand pz_check_command = {
  .name = "check",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Judge every board"),
  .options = pz_listing_options,
  .run = run,
};
