#pragma once

#include <glib.h>

/* Takes on the user's locale, and finds our translations. Call it first in main(). */
void pz_language_set_up (void);

/* Whether this thread's messages come from a catalogue, as they also do where the user's first
 * language has none and a later one has. */
gboolean pz_language_is_translated (void);
