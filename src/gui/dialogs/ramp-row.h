/* The Generate dialog's switch for a ramp. The form shows one end of it, and this keeps the other.
 *
 * Signal "changed" (const PzKind *kind, const char *settings): it went on or off, or turned to its
 * other end, and the form of @kind is to show these settings. Both are NULL if none were noted. */
#pragma once

#include <adwaita.h>

#include "batch/number.h"

#define PZ_TYPE_RAMP_ROW (pz_ramp_row_get_type ())
G_DECLARE_FINAL_TYPE (PzRampRow, pz_ramp_row, PZ, RAMP_ROW, AdwPreferencesGroup)

gboolean pz_ramp_row_is_on (PzRampRow *self);

/* Notes the settings of @shown, which the form has now. For a ramp, it changes them to those of the
 * first board, and returns those of the last, borrowed. Else it returns NULL. */
const char *pz_ramp_row_find_ends (PzRampRow *self, PzNumber *shown);
