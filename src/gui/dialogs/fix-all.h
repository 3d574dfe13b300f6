/* Fix All: the fixes to review and to apply, and then Save All.
 *
 * Signal "finished": fixes were applied, and the dialog is closing. */
#pragma once

#include <adwaita.h>

#include "editor/document.h"

#define PZ_TYPE_FIX_DIALOG (pz_fix_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PzFixDialog, pz_fix_dialog, PZ, FIX_DIALOG, AdwWindow)

/* Returns it, borrowed. See pz_review_new() for @places. A pack of @input without a file is that of
 * @home. */
PzFixDialog *pz_fix_dialog_present (GtkWindow *parent, PzDocument *home, const PzInput *input,
                                    const GArray *places);
