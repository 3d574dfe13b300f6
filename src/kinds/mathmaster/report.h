/* What a check finds out about a MathMaster puzzle beyond its solutions. */
#pragma once

#include "core/report.h"

typedef struct
{
  PzReport report;
  GArray *unsafe_decoys; /* PzToken; NULL without a tray and an intended answer */
} PzMathReport;

extern const PzReportType pz_math_report_type;

extern const PzFindingCode pz_math_malformed_equation;
extern const PzFindingCode pz_math_decoy_opens_answer;
extern const PzFindingCode pz_math_missing_tile;
extern const PzFindingCode pz_math_inexact_division;
extern const PzFindingCode pz_math_nothing_hidden;
extern const PzFindingCode pz_math_negative_step;
extern const PzFindingCode pz_math_out_of_range;
extern const PzFindingCode pz_math_order_sensitive;
extern const PzFindingCode pz_math_rule_unused;
extern const PzFindingCode pz_math_empty_margins;

static inline const PzMathReport *
pz_math_report (const PzReport *report)
{
  g_assert (report->kind->report == &pz_math_report_type);
  return (const PzMathReport *) report;
}

/* For a report that is not shared yet. */
static inline PzMathReport *
pz_math_report_writable (PzReport *report)
{
  return (PzMathReport *) pz_math_report (report);
}
