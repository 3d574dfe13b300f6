/* All that a check found out about a puzzle. */
#pragma once

#include "core/finding.h"

typedef enum
{
  PZ_VERDICT_UNDECIDED,
  PZ_VERDICT_APPROVED,
  PZ_VERDICT_REJECTED,
} PzVerdict;

typedef enum
{
  PZ_SOLUTIONS_UNKNOWN,
  PZ_SOLUTIONS_NONE,
  PZ_SOLUTIONS_ONE,
  PZ_SOLUTIONS_MANY,
} PzSolutions;

/* Reference-counted, and constant once shared. It owns its members. */
typedef struct PzReport
{
  PzSolutions solutions;
  PzGrid *solution;        /* the cheapest or intended one; NULL if none was found */
  PzGrid *second_solution; /* always there with PZ_SOLUTIONS_MANY */
  guint par_lower;         /* both 0 where there is no par; equal once it is proven */
  guint par_upper;
  GArray *unsafe_decoys; /* PzToken; NULL without a tray and an intended answer */
  GPtrArray *findings;   /* PzFinding, errors first */
} PzReport;

PzReport *pz_report_new (void);

/* An unshared report, to add findings to or to keep beyond a progress call. */
PzReport *pz_report_copy (const PzReport *report);

PzReport *pz_report_ref (const PzReport *report);
void pz_report_unref (PzReport *report);

/* Adds a finding and returns it, borrowed, to be given its cells, tiles and overlays. */
PzFinding *pz_report_add (PzReport *report, PzFindingCode code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The first finding with @code, or NULL. */
const PzFinding *pz_report_find (const PzReport *report, PzFindingCode code);

PzVerdict pz_report_verdict (const PzReport *report);

static inline gboolean
pz_report_has_proven_par (const PzReport *report)
{
  return report->par_upper > 0 && report->par_lower == report->par_upper;
}

/* Names are as in JSON; titles are translated. */
const char *pz_verdict_name (PzVerdict verdict);
const char *pz_verdict_title (PzVerdict verdict);
const char *pz_solutions_name (PzSolutions solutions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzReport, pz_report_unref)
