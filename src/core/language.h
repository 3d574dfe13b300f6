#pragma once

/* Takes on the user's locale, and finds our translations. Call it first in main(). */
void pz_language_set_up (void);
