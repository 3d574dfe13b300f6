/* Something that is worked out about the selected board, in the background, after its verdict. */
#pragma once

#include "core/budget.h"
#include "core/constraints.h"
#include "core/fix.h"
#include "core/report.h"

/* What an analysis is about. None of it changes while the analysis runs. */
typedef struct
{
  const PzBoard *board;
  const PzReport *report;
  const PzConstraints *constraints;
  gconstpointer earlier; /* the result of the analysis named by @after */
  const PzBudget *budget;
} PzAnalysisInput;

/* A constant, known by its address. */
typedef struct PzAnalysis
{
  /* On a worker thread. The result is never NULL, and never changes. */
  gpointer (*run) (const PzAnalysisInput *input);
  GDestroyNotify free_result;

  const struct PzAnalysis *after; /* whose result it needs; may be NULL */
  gboolean prompt;                /* it starts with the verdict, and not when editing pauses */
} PzAnalysis;

extern const PzAnalysis pz_path_analysis;  /* a PzPath */
extern const PzAnalysis pz_fixes_analysis; /* a GPtrArray of PzFix */

/* For a board without fixes: a string that names the constraint in the way, or is empty. */
extern const PzAnalysis pz_obstacle_analysis;
