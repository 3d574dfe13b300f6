/* What an empty window offers. */
#pragma once

#include <adwaita.h>

#include "core/kind.h"

#define PZ_TYPE_WELCOME (pz_welcome_get_type ())
G_DECLARE_FINAL_TYPE (PzWelcome, pz_welcome, PZ, WELCOME, AdwBin)

/* A new, translated "New Akari Board". */
char *pz_new_board_label (const PzKind *kind);
