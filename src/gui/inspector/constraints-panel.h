/* The one place in which the selected board's constraints are set. */
#pragma once

#include "gui/panel.h"
#include "gui/toggle-row.h"

#define PZ_TYPE_CONSTRAINTS_PANEL (pz_constraints_panel_get_type ())
G_DECLARE_FINAL_TYPE (PzConstraintsPanel, pz_constraints_panel, PZ, CONSTRAINTS_PANEL, PzPanel)

/* Call it once, before the panel is attached. */
void pz_constraints_panel_set_kind (PzConstraintsPanel *self, const PzKind *kind);

/* For a kind that has clues: shows their row, and returns it, borrowed, to be filled. */
PzToggleRow *pz_constraints_panel_offer_clues (PzConstraintsPanel *self);

/* For a kind that has symmetries: adds one. The first stands for none. */
void pz_constraints_panel_offer_symmetry (PzConstraintsPanel *self, const char *name,
                                          const char *title);
