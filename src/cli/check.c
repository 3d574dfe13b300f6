#include <glib/gi18n.h>

#include "cli/listing.h"

#define MOST_EXHIBITS 2

/* A second answer is easier to see than to describe. */
static void
print_exhibits (PzOutput *output, const PzEntry *entry)
{
  const PzFinding *gravest;

  if (pz_report_verdict (entry->report) != PZ_VERDICT_REJECTED)
    return;

  gravest = g_ptr_array_index (entry->report->findings, 0);
  for (guint i = 0; i < MIN (gravest->exhibits->len, MOST_EXHIBITS); i++)
    {
      const PzExhibit *exhibit = g_ptr_array_index (gravest->exhibits, i);

      if (exhibit->answer != NULL && exhibit->caption != NULL)
        pz_listing_print_grid (output, exhibit->caption, entry->board->puzzle->kind,
                               exhibit->answer, exhibit->cells);
    }
}

static PzExit
run (PzCall *call)
{
  return pz_listing_run (call, PZ_VALIDATE_REPORTS, print_exhibits);
}

const PzCommand pz_check_command = {
  .name = "check",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Judge every board"),
  .options = pz_listing_options,
  .run = run,
};
