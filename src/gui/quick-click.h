/* Keeps a quick click, such as a touchpad's tap, from being lost.
 *
 * After a layout, GTK makes up a motion event from the pointer's present state. If the button is up
 * already and its release still on the way, gestures take that for a cancelled click. Results that
 * arrive in the background make layouts frequent here. */
#pragma once

/* Applies to every window and popover that is shown from now on. */
void pz_protect_quick_clicks (void);
