/* The encoding, layout, legend and rules of a mapping, as rows to change.
 *
 * Signal "changed": the designer has changed the mapping. */
#pragma once

#include <adwaita.h>

#include "formats/game/mapping.h"

#define PZ_TYPE_MAPPING_FORM (pz_mapping_form_get_type ())
G_DECLARE_FINAL_TYPE (PzMappingForm, pz_mapping_form, PZ, MAPPING_FORM, GtkBox)

/* It keeps a copy. */
void pz_mapping_form_show (PzMappingForm *self, const PzMapping *mapping);

/* Borrowed until the next change. */
const PzMapping *pz_mapping_form_get (PzMappingForm *self);
