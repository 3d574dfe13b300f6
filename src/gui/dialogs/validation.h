/* Judges many boards at once, and lists them by verdict and fault. It is not modal.
 *
 * Signal "chosen" (const PzEntry *entry, const PzFinding *finding): a board was clicked. The
 * finding is the one that it is listed for, or NULL.
 * Signal "again" (GPtrArray *files): judge these files once more, or the pack if they are NULL. */
#pragma once

#include <adwaita.h>

#include "batch/validate.h"

#define PZ_TYPE_VALIDATION_DIALOG (pz_validation_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PzValidationDialog, pz_validation_dialog, PZ, VALIDATION_DIALOG, AdwWindow)

/* @parent is a PzWindow. */
PzValidationDialog *pz_validation_dialog_new (GtkWindow *parent);

/* Judges @files, an array of GFile, files or folders; a source of @open stands in for the file that
 * it names. Without @files, it judges @open. One of the two may be NULL. */
void pz_validation_dialog_start (PzValidationDialog *self, GPtrArray *files, const PzInput *open);
