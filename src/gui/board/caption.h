/* The line under the board: what the overlay on show says, or else advice, the size and the zoom.
 */
#pragma once

#include <adwaita.h>

#include "core/overlay.h"

#define PZ_TYPE_CAPTION (pz_caption_get_type ())
G_DECLARE_FINAL_TYPE (PzCaption, pz_caption, PZ, CAPTION, AdwBin)

typedef enum
{
  PZ_CAPTION_ADVICE,   /* beside the size and the zoom */
  PZ_CAPTION_STANDING, /* of a player; beside the zoom */
  PZ_CAPTION_OVERLAY,  /* with a button that closes it */
} PzCaptionRole;

void pz_caption_show (PzCaption *self, const PzOverlay *overlay, PzCaptionRole role);

/* Opens the size button, where that is on show. */
void pz_caption_ask_size (PzCaption *self);
