#include "core/report.h"

#include <glib/gi18n.h>

PzReport *
pz_report_new (const PzKind *kind)
{
  PzReport *report = g_atomic_rc_box_alloc0 (kind != NULL ? kind->report->size : sizeof (PzReport));

  report->kind = kind;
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
  PzReport *copy =
      g_atomic_rc_box_dup (g_atomic_rc_box_get_size ((gpointer) report), (gpointer) report);

  pz_grid_ref (copy->solution);
  pz_grid_ref (copy->second_solution);
  if (report->kind != NULL && report->kind->report->unshare != NULL)
    report->kind->report->unshare (copy);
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
  if (report->kind != NULL && report->kind->report->clear != NULL)
    report->kind->report->clear (report);
  g_ptr_array_unref (report->findings);
}

void
pz_report_unref (PzReport *report)
{
  g_atomic_rc_box_release_full (report, clear_report);
}

static const PzFindingCode *
code_at (const PzReport *report, guint index)
{
  return ((const PzFinding *) g_ptr_array_index (report->findings, index))->code;
}

PzFinding *
pz_report_add (PzReport *report, const PzFindingCode *code, const char *format, ...)
{
  guint place = report->findings->len;
  PzFinding *finding;
  va_list arguments;

  va_start (arguments, format);
  finding = pz_finding_new (code, g_strdup_vprintf (format, arguments));
  va_end (arguments);

  while (place > 0 && pz_finding_code_compare (code_at (report, place - 1), code) > 0)
    place--;
  g_ptr_array_insert (report->findings, (int) place, finding);
  return finding;
}

const PzFinding *
pz_report_find (const PzReport *report, const PzFindingCode *code)
{
  for (guint i = 0; i < report->findings->len; i++)
    if (code_at (report, i) == code)
      return g_ptr_array_index (report->findings, i);
  return NULL;
}

gboolean
pz_report_has_flag (const PzReport *report, PzFindingFlags flags)
{
  for (guint i = 0; i < report->findings->len; i++)
    if (code_at (report, i)->flags & flags)
      return TRUE;
  return FALSE;
}

PzReport *
pz_report_without (const PzReport *report, PzFindingFlags flags)
{
  PzReport *copy;

  if (!pz_report_has_flag (report, flags))
    return pz_report_ref (report);

  copy = pz_report_copy (report);
  for (guint i = copy->findings->len; i-- > 0;)
    if (code_at (copy, i)->flags & flags)
      g_ptr_array_remove_index (copy->findings, i);
  return copy;
}

char *
pz_report_summarise (const PzReport *report, PzSummaryLength length)
{
  if (report->kind == NULL || report->kind->report->summarise == NULL)
    return NULL;
  return report->kind->report->summarise (report, length);
}

PzVerdict
pz_report_verdict (const PzReport *report)
{
  /* Findings are kept in the order of their codes, so the first is the gravest. */
  if (report->findings->len == 0 || !pz_finding_code_is_error (code_at (report, 0)))
    return PZ_VERDICT_APPROVED;
  return code_at (report, 0)->severity == PZ_SEVERITY_UNDECIDED ? PZ_VERDICT_UNDECIDED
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
