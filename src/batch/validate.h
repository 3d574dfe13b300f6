/* Judges every board of some files, or of a pack in memory. */
#pragma once

#include "batch/input.h"
#include "core/parallel.h"
#include "core/path.h"
#include "core/report.h"

/* The source and the board belong to the input. */
typedef struct
{
  const PzSource *source;
  guint index; /* in the source's pack */
  const PzBoard *board;
  PzReport *report;   /* with the warnings about duplicates in that pack */
  PzPath *path;       /* NULL unless asked for */
  JsonObject *forced; /* what the puzzle forces, as members of "explain"; NULL unless asked for */
  PzAudit audit;      /* never contradicted: that is an internal error */
} PzEntry;

/* Reference-counted, and constant. It owns its members. */
typedef struct
{
  PzInput *input;
  GArray *entries;     /* PzEntry, in input order */
  GPtrArray *problems; /* PzProblem: the input's, then any internal errors */
  guint approved;
  guint rejected;
  guint undecided;
  guint confirmed; /* by the audit */
} PzValidation;

/* A board on which the check fails with an internal error is undecided, and a problem. */
PzValidation *pz_validate (const PzInput *input, const PzParallelOptions *parallel, GError **error);

typedef enum
{
  PZ_VALIDATE_REPORTS,
  PZ_VALIDATE_REPORTS_AND_PATHS,
  PZ_VALIDATE_REPORTS_PATHS_AND_FORCED,
  PZ_VALIDATE_REPORTS_AND_AUDITS,
} PzValidateDepth;

/* Called as the take of a batch is. @entry lasts only for the call. */
typedef void (*PzEntryFunc) (const PzEntry *entry, gpointer data);

/* Shows each entry to @show as soon as its turn has come, and keeps none. */
PzValidation *pz_validate_each (const PzInput *input, const PzParallelOptions *parallel,
                                PzValidateDepth depth, PzEntryFunc show, gpointer data,
                                GError **error);

PzValidation *pz_validation_ref (const PzValidation *validation);
void pz_validation_unref (PzValidation *validation);

/* A new array of each PzFindingCode that some entry has, the gravest first. */
GPtrArray *pz_validation_list_codes (const PzValidation *validation);

/* A new, translated "471 approved, 12 rejected, 2 undecided". */
char *pz_validation_summary (const PzValidation *validation);

/* A new, translated "The audit confirmed 470 of 471 boards." */
char *pz_audit_summary (guint confirmed, guint total);

static inline const PzEntry *
pz_validation_entry (const PzValidation *validation, guint index)
{
  return &g_array_index (validation->entries, PzEntry, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzValidation, pz_validation_unref)
