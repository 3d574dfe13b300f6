/* Choosing what to generate. The choices and the puzzle number follow each other, and the previews
 * follow both.
 *
 * Signal "accepted" (GPtrArray *boards): the designer wants these PzBoard in the pack. */
#pragma once

#include <adwaita.h>

#include "core/pack.h"

#define PZ_TYPE_GENERATE_DIALOG (pz_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PzGenerateDialog, pz_generate_dialog, PZ, GENERATE_DIALOG, AdwWindow)

/* @pack is the one that the boards are for. */
PzGenerateDialog *pz_generate_dialog_new (GtkWindow *parent, const PzPack *pack);
