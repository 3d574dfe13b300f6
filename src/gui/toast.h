#pragma once

#include <adwaita.h>

/* Shows plain @text for a moment, in place of the last: only the latest news matters. */
void pz_toast_show (AdwToastOverlay *overlay, const char *text);
