/* What the validation dialog does on worker threads. */
#pragma once

#include "batch/validate.h"
#include "editor/job.h"
#include "editor/read-note.h"

/* As for pz_validation_dialog_start(). It owns its members. */
typedef struct
{
  GPtrArray *files;
  PzInput *open;
} PzValidationInput;

void pz_validation_input_free (PzValidationInput *subject);

/* Reference-counted and constant. It owns its members. */
typedef struct
{
  PzValidation *validation;
  PzInput *untranslated; /* the same boards with their problems in English; NULL if they are so */
  GPtrArray *unsaved;    /* the names of the files that open packs stood in for */
  PzReadNote *note;      /* on how the files were read; may be NULL */
} PzValidated;

PzValidated *pz_validated_ref (const PzValidated *results);
void pz_validated_unref (PzValidated *results);

/* A PzWork's run: from a PzValidationInput to its PzValidated. */
gpointer pz_validation_input_check (gconstpointer data, PzWorker *worker, GError **error);

/* The input of pz_report_saving_run(), which fails if the target is among the GFile of @spared. It
 * owns its members. */
typedef struct
{
  PzValidated *results;
  GFile *target;
  GPtrArray *spared;
} PzReportSaving;

void pz_report_saving_free (PzReportSaving *saving);

/* A PzWork's run. It reads no file. JSON is never translated, so results in another language are
 * worded afresh, by judging the boards that were read: budgets count work, so no verdict differs.
 */
gpointer pz_report_saving_run (gconstpointer data, PzWorker *worker, GError **error);
