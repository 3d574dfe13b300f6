#include "config.h"

#include <glib/gi18n.h>

#include "cli/listing.h"

#define MOST_OVERLAYS 2

static gboolean audit;

static void
add_options (GOptionContext *context)
{
  static const GOptionEntry options[] = {
    { "audit", 0, 0, G_OPTION_ARG_NONE, &audit,
      N_ ("Prove each verdict again, by an independent method") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
}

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
  return pz_listing_run (call, audit ? PZ_VALIDATE_REPORTS_AND_AUDITS : PZ_VALIDATE_REPORTS,
                         print_overlays);
}

const PzCommand pz_check_command = {
  .name = "check",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Judge every board"),
  .options = pz_listing_options,
  .add_options = add_options,
  .run = run,
};
