/* What tells a tester's results from boards. Reading them is for the playtest layer. */
#pragma once

#include <glib.h>

#define PZ_RESULTS_FORMAT "puzzlewright-results"

/* How far into a text the mark is looked for. A greeting may stand before it. */
#define PZ_RESULTS_MARK_REACH 4096

/* Whether @text is meant as results, sound or not. It may be any bytes. */
gboolean pz_has_results_mark (const char *text, gsize length);
