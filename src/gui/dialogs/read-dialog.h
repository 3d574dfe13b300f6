/* Shows a file's source beside the boards that it gives, and lets the designer choose how it is
 * read.
 *
 * Signal "chosen" (GPtrArray *files): the choice is remembered; read these GFile again. */
#pragma once

#include <adwaita.h>

#define PZ_TYPE_READ_DIALOG (pz_read_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PzReadDialog, pz_read_dialog, PZ, READ_DIALOG, AdwWindow)

/* It shows the first of @files, an array of GFile, and the choice holds for all. Borrowed. */
PzReadDialog *pz_read_dialog_present (GtkWindow *parent, GPtrArray *files);
