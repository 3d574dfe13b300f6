/* Generated boards to pick from, made in the background.
 *
 * Signal "changed": the boards, or those that are picked, changed. */
#pragma once

#include <adwaita.h>

#include "batch/number.h"
#include "core/pack.h"

#define PZ_TYPE_PREVIEWS (pz_previews_get_type ())
G_DECLARE_FINAL_TYPE (PzPreviews, pz_previews, PZ, PREVIEWS, AdwBin)

/* Makes @count boards from @first on, under the house rules of @pack; as a ramp, if there are @last
 * settings. All start out picked, but for those that @pack holds. */
void pz_previews_generate (PzPreviews *self, const PzNumber *first, const char *last, guint count,
                           const PzPack *pack);

/* Drops the boards, and shows @message in their place. */
void pz_previews_refuse (PzPreviews *self, const char *message);

/* A new array of the picked PzBoard, borrowed. */
GPtrArray *pz_previews_get_picked (PzPreviews *self);
