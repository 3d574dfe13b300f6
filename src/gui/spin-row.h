/* A row with a spin button for a whole number, which libadwaita has only from 1.4 on.
 *
 * Properties, as in GtkAdjustment: "lower", "upper", "step-increment", "page-increment", "value".
 */
#pragma once

#include <adwaita.h>

#define PZ_TYPE_SPIN_ROW (pz_spin_row_get_type ())
G_DECLARE_FINAL_TYPE (PzSpinRow, pz_spin_row, PZ, SPIN_ROW, AdwActionRow)

guint pz_spin_row_get_value (PzSpinRow *self);
void pz_spin_row_set_value (PzSpinRow *self, guint value);

/* Borrowed. Screen readers call it by the row's title. */
GtkEditable *pz_spin_row_get_button (PzSpinRow *self);
