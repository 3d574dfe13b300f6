/* Asks for a pattern, and gives the chosen boards ids or titles from it. */
#pragma once

#include <adwaita.h>

#include "editor/document.h"

#define PZ_TYPE_NUMBER_AS (pz_number_as_get_type ())
G_DECLARE_FINAL_TYPE (PzNumberAs, pz_number_as, PZ, NUMBER_AS, AdwMessageDialog)

void pz_number_as_present (GtkWindow *parent, PzDocument *document);
