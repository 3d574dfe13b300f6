/* The View menu, which switches the layers of the selected board's kind.
 *
 * Signal "changed": other layers are on. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_VIEW_BUTTON (pz_view_button_get_type ())
G_DECLARE_FINAL_TYPE (PzViewButton, pz_view_button, PZ, VIEW_BUTTON, PzPanel)

/* A new overlay with the locks and all that is known of the layers that are on. Its caption, if it
 * has one, is about @cell. */
PzOverlay *pz_view_button_draw_layers (PzViewButton *self, PzCell cell);

/* Takes the offer that a layer makes in @slot of @cell. */
void pz_view_button_take_offer (PzViewButton *self, PzCell cell, guint slot);
