/* Turns the pointer and the keys on the canvas into moves of the cursor, the selection and the
 * camera, and hands the rest to the tools in use.
 *
 * Signal "menu" (double x, double y): the menu is wanted at that point of the canvas.
 * Signal "offer" (guint cell, guint slot): a note that a layer offers was clicked. */
#pragma once

#include "gui/board/tools.h"

#define PZ_ZOOM_STEP 1.25

#define PZ_TYPE_CONTROLS (pz_controls_get_type ())
G_DECLARE_FINAL_TYPE (PzControls, pz_controls, PZ, CONTROLS, GObject)

/* @editor and @canvas must outlive it. */
PzControls *pz_controls_new (PzEditor *editor, PzCanvas *canvas);

/* @tools is borrowed, and NULL while there is no board. */
void pz_controls_set_tools (PzControls *self, PzTools *tools);

/* Acts as if @key had been typed on the canvas, and says whether it meant anything. */
gboolean pz_controls_type (PzControls *self, gunichar key);
