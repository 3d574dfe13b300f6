/* The files that were opened or saved lately. The desktop's own list is out of a sandbox's reach.
 */
#pragma once

#include <gio/gio.h>

/* It leaves out a path that will end at logout. */
void pz_recent_add (GFile *file);

/* Keeps @menu filled with an item for each, which activates "win.open-recent" with its URI. */
void pz_recent_follow (GSettings *settings, GMenu *menu);
