#include "kinds/akari/report.h"

#include <glib/gi18n.h>

#include "core/json/nodes.h"
#include "kinds/akari/deduce/simulation.h"
#include "kinds/akari/puzzle.h"

const PzFindingCode pz_akari_par_beatable = { "par-beatable", N_ ("Par can be beaten"),
                                              PZ_SEVERITY_ERROR, 100 };
const PzFindingCode pz_akari_par_unreachable = { "par-unreachable", N_ ("Par is out of reach"),
                                                 PZ_SEVERITY_ERROR, 110 };
const PzFindingCode pz_akari_par_trivial = { "par-trivial", N_ ("Every solution is at par"),
                                             PZ_SEVERITY_WARNING, 160 };
const PzFindingCode pz_akari_par_one_solution = { "par-one-solution", N_ ("Par cannot be missed"),
                                                  PZ_SEVERITY_WARNING, 165, PZ_FINDING_OPT_IN };

/* The bounds are in order, and the upper one is the number of bulbs in the solution shown. */
static gboolean
is_consistent (const PzReport *report)
{
  const PzAkariReport *akari = pz_akari_report (report);
  const guint bulbs =
      report->solution != NULL ? pz_grid_count (report->solution, PZ_AKARI_BULB) : 0;

  return akari->par_upper == bulbs && akari->par_lower <= bulbs;
}

static void
add_par (const PzAkariReport *akari, JsonObject *entry)
{
  JsonArray *bounds;

  if (pz_akari_has_proven_par (&akari->report))
    json_object_set_int_member (entry, "par", akari->par_upper);
  else
    json_object_set_null_member (entry, "par");
  bounds = pz_json_add_array (entry, "par_bounds");
  json_array_add_int_element (bounds, akari->par_lower);
  json_array_add_int_element (bounds, akari->par_upper);
}

static void
add_members (const PzReport *report, const PzPath *path, JsonObject *entry)
{
  if (report->solution != NULL)
    add_par (pz_akari_report (report), entry);
  if (path != NULL && path->chart != NULL)
    pz_akari_add_simulation_members (path->chart, entry);
}

static char *
summarise (const PzReport *report, PzSummaryLength length)
{
  const PzAkariReport *akari = pz_akari_report (report);

  if (akari->par_upper == 0)
    return NULL;
  if (!pz_akari_has_proven_par (report))
    return g_strdup_printf (_ ("Par %u–%u"), akari->par_lower, akari->par_upper);
  return g_strdup_printf (length == PZ_SUMMARY_FULL ? _ ("Par %u, proven") : _ ("Par %u"),
                          akari->par_upper);
}

const PzReportType pz_akari_report_type = {
  .size = sizeof (PzAkariReport),
  .is_consistent = is_consistent,
  .add_members = add_members,
  .summarise = summarise,
};
