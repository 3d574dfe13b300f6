/* A set to choose from: the row's title above a toggle button for each member.
 *
 * Signal "changed": the designer toggled one. */
#pragma once

#include <adwaita.h>

#define PZ_TYPE_TOGGLE_ROW (pz_toggle_row_get_type ())
G_DECLARE_FINAL_TYPE (PzToggleRow, pz_toggle_row, PZ, TOGGLE_ROW, AdwPreferencesRow)

/* Adds the button for the bit at @place, which is below 32. @tooltip may be NULL. */
void pz_toggle_row_add (PzToggleRow *self, guint place, const char *label, const char *tooltip);

/* Puts @widget after the title. */
void pz_toggle_row_add_suffix (PzToggleRow *self, GtkWidget *widget);

guint pz_toggle_row_get_bits (PzToggleRow *self);
void pz_toggle_row_set_bits (PzToggleRow *self, guint bits);
