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

/* Returns a new array of the GFile that a report must not replace. */
typedef GPtrArray *(*PzListFilesFunc) (GtkWindow *parent);

PzValidationDialog *pz_validation_dialog_new (GtkWindow *parent, PzListFilesFunc list_open_files);

/* Call one of these, and the same on "again". @files is an array of GFile, files or folders. */
void pz_validation_dialog_judge_files (PzValidationDialog *self, GPtrArray *files);
void pz_validation_dialog_judge_pack (PzValidationDialog *self, const PzPack *pack,
                                      const char *name);
