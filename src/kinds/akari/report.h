/* What a check finds out about an Akari puzzle beyond its solutions. */
#pragma once

#include "core/path.h"
#include "core/report.h"

typedef struct
{
  PzReport report;
  guint par_lower; /* both 0 without a solution; equal once par is proven */
  guint par_upper;
} PzAkariReport;

extern const PzReportType pz_akari_report_type;

extern const PzFindingCode pz_akari_par_beatable;
extern const PzFindingCode pz_akari_par_unreachable;
extern const PzFindingCode pz_akari_par_trivial;
extern const PzFindingCode pz_akari_par_one_solution;

static inline const PzAkariReport *
pz_akari_report (const PzReport *report)
{
  g_assert (report->kind->report == &pz_akari_report_type);
  return (const PzAkariReport *) report;
}

/* For a report that is not shared yet. */
static inline PzAkariReport *
pz_akari_report_writable (PzReport *report)
{
  return (PzAkariReport *) pz_akari_report (report);
}

static inline gboolean
pz_akari_has_proven_par (const PzReport *report)
{
  const PzAkariReport *akari = pz_akari_report (report);

  return akari->par_upper > 0 && akari->par_lower == akari->par_upper;
}
