#include "kinds/mathmaster/report.h"

#include <glib/gi18n.h>

#include "core/json/nodes.h"
#include "core/path.h"

const PzFindingCode pz_math_malformed_equation = { "malformed-equation", N_ ("Malformed equation"),
                                                   PZ_SEVERITY_ERROR, 20, PZ_FINDING_ENDS_CHECK };
const PzFindingCode pz_math_decoy_opens_answer = { "decoy-opens-answer",
                                                   N_ ("A decoy opens an answer"),
                                                   PZ_SEVERITY_ERROR, 50 };
const PzFindingCode pz_math_missing_tile = { "missing-tile", N_ ("Missing tile"), PZ_SEVERITY_ERROR,
                                             70 };
const PzFindingCode pz_math_inexact_division = { "inexact-division", N_ ("Inexact division"),
                                                 PZ_SEVERITY_ERROR, 80 };
const PzFindingCode pz_math_nothing_hidden = { "nothing-hidden", N_ ("Nothing is hidden"),
                                               PZ_SEVERITY_ERROR, 90 };
const PzFindingCode pz_math_negative_step = { "negative-step", N_ ("Negative step"),
                                              PZ_SEVERITY_WARNING, 130 };
const PzFindingCode pz_math_out_of_range = { "out-of-range", N_ ("Number out of range"),
                                             PZ_SEVERITY_WARNING, 140 };
const PzFindingCode pz_math_order_sensitive = { "order-sensitive",
                                                N_ ("Order of operations matters"),
                                                PZ_SEVERITY_WARNING, 150,
                                                PZ_FINDING_FOLLOWS_SECOND_ANSWER };
const PzFindingCode pz_math_rule_unused = { "rule-unused", N_ ("Boss rule is not needed"),
                                            PZ_SEVERITY_WARNING, 190 };
const PzFindingCode pz_math_empty_margins = { "empty-margins", N_ ("Empty margins"),
                                              PZ_SEVERITY_WARNING, 195, PZ_FINDING_OPT_IN };

static void
unshare (PzReport *copy)
{
  PzMathReport *math = pz_math_report_writable (copy);

  if (math->unsafe_decoys != NULL)
    math->unsafe_decoys = g_array_copy (math->unsafe_decoys);
}

static void
clear (PzReport *report)
{
  g_clear_pointer (&pz_math_report_writable (report)->unsafe_decoys, g_array_unref);
}

static void
add_members (const PzReport *report, const PzPath *path, JsonObject *entry)
{
  const GArray *unsafe = pz_math_report (report)->unsafe_decoys;

  if (unsafe != NULL)
    json_object_set_member (entry, "unsafe_decoys",
                            pz_json_node_sorted_tokens (report->kind, unsafe));
}

const PzReportType pz_math_report_type = {
  .size = sizeof (PzMathReport),
  .unshare = unshare,
  .clear = clear,
  .add_members = add_members,
};
