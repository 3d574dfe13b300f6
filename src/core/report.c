#include "core/report.h"

#include <glib/gi18n.h>

PzReport *
pz_report_new (void)
{
  PzReport *report = g_atomic_rc_box_new0 (PzReport);

  report->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_finding_unref);
  return report;
}

static gpointer
share_finding (gconstpointer finding, gpointer unused)
{
  return pz_finding_ref (finding);
}

PzReport *
pz_report_copy (const PzReport *report)
{
  PzReport *copy = g_atomic_rc_box_dup (sizeof (PzReport), (gpointer) report);

  pz_grid_ref (copy->solution);
  pz_grid_ref (copy->second_solution);
  if (report->unsafe_decoys != NULL)
    copy->unsafe_decoys = g_array_copy (report->unsafe_decoys);
  copy->findings = g_ptr_array_copy (report->findings, share_finding, NULL);
  return copy;
}

PzReport *
pz_report_ref (const PzReport *report)
{
  return g_atomic_rc_box_acquire ((PzReport *) report);
}

static void
clear_report (gpointer data)
{
  PzReport *report = data;

  pz_grid_unref (report->solution);
  pz_grid_unref (report->second_solution);
  g_clear_pointer (&report->unsafe_decoys, g_array_unref);
  g_ptr_array_unref (report->findings);
}

void
pz_report_unref (PzReport *report)
{
  g_atomic_rc_box_release_full (report, clear_report);
}

static PzFindingCode
code_at (const PzReport *report, guint index)
{
  return ((const PzFinding *) g_ptr_array_index (report->findings, index))->code;
}

PzFinding *
pz_report_add (PzReport *report, PzFindingCode code, const char *format, ...)
{
  guint place = report->findings->len;
  PzFinding *finding;
  va_list arguments;

  va_start (arguments, format);
  finding = pz_finding_new (code, g_strdup_vprintf (format, arguments));
  va_end (arguments);

  while (place > 0 && code_at (report, place - 1) > code)
    place--;
  g_ptr_array_insert (report->findings, (int) place, finding);
  return finding;
}

const PzFinding *
pz_report_find (const PzReport *report, PzFindingCode code)
{
  for (guint i = 0; i < report->findings->len; i++)
    if (code_at (report, i) == code)
      return g_ptr_array_index (report->findings, i);
  return NULL;
}

PzVerdict
pz_report_verdict (const PzReport *report)
{
  /* Findings are kept in the order of their codes, so the first is the gravest. */
  if (report->findings->len == 0 || !pz_finding_code_is_error (code_at (report, 0)))
    return PZ_VERDICT_APPROVED;
  return code_at (report, 0) == PZ_FINDING_SEARCH_LIMIT ? PZ_VERDICT_UNDECIDED
                                                        : PZ_VERDICT_REJECTED;
}

const char *
pz_verdict_name (PzVerdict verdict)
{
  static const char *const names[] = { "undecided", "approved", "rejected" };

  return names[verdict];
}

const char *
pz_verdict_title (PzVerdict verdict)
{
  static const char *const titles[] = { N_ ("Undecided"), N_ ("Approved"), N_ ("Rejected") };

  return _ (titles[verdict]);
}

const char *
pz_solutions_name (PzSolutions solutions)
{
  static const char *const names[] = { "unknown", "none", "one", "many" };

  return names[solutions];
}
