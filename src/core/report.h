/* All that a check found out about a puzzle. */
#pragma once

#include "core/finding.h"
#include "core/kind.h"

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

/* The first member of each kind's own report. Reference-counted, and constant once shared. It owns
 * its members. */
typedef struct PzReport
{
  const PzKind *kind; /* NULL in a report that only holds findings */
  PzSolutions solutions;
  PzGrid *solution;        /* the cheapest or intended one; NULL if none was found */
  PzGrid *second_solution; /* always there with PZ_SOLUTIONS_MANY */
  GPtrArray *findings;     /* PzFinding, errors first */
} PzReport;

PzReport *pz_report_new (const PzKind *kind);

/* An unshared report, to add findings to or to keep beyond a progress call. */
PzReport *pz_report_copy (const PzReport *report);

/* A new reference to @report, or to a copy of it, without the findings that have any of @flags. */
PzReport *pz_report_without (const PzReport *report, PzFindingFlags flags);

PzReport *pz_report_ref (const PzReport *report);
void pz_report_unref (PzReport *report);

/* Adds a finding and returns it, borrowed, to be given its cells, tiles and overlays. */
PzFinding *pz_report_add (PzReport *report, const PzFindingCode *code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The first finding with @code, or NULL. */
const PzFinding *pz_report_find (const PzReport *report, const PzFindingCode *code);

/* Whether the code of some finding has any of @flags. */
gboolean pz_report_has_flag (const PzReport *report, PzFindingFlags flags);

PzVerdict pz_report_verdict (const PzReport *report);

/* A new, translated line on what the kind measures, such as "Par 12", or NULL. */
char *pz_report_summarise (const PzReport *report, PzSummaryLength length);

/* Names are as in JSON; titles are translated. */
const char *pz_verdict_name (PzVerdict verdict);
const char *pz_verdict_title (PzVerdict verdict);
const char *pz_solutions_name (PzSolutions solutions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzReport, pz_report_unref)
