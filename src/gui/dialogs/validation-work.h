/* What the validation dialog does on worker threads. */
#pragma once

#include "batch/validate.h"
#include "editor/job.h"

/* Reference-counted, and constant once shared. It has either files or a pack. */
typedef struct
{
  GPtrArray *files; /* GFile */
  PzPack *pack;
  char *name; /* the pack's */
} PzSubject;

PzSubject *pz_subject_new (void);
void pz_subject_unref (PzSubject *subject);

/* A PzWork's run: from a PzSubject to a PzValidation. */
gpointer pz_subject_validate (gconstpointer data, PzWorker *worker, GError **error);

/* The input of pz_report_saving_run(), which fails if the target is among the GFile of @spared. */
typedef struct PzReportSaving PzReportSaving;

PzReportSaving *pz_report_saving_new (const PzSubject *subject, GFile *target, GPtrArray *spared);
void pz_report_saving_free (PzReportSaving *saving);

/* A PzWork's run. It judges the boards again, because JSON is never translated. */
gpointer pz_report_saving_run (gconstpointer data, PzWorker *worker, GError **error);
