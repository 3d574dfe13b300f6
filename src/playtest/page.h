/* The playable page: one HTML file that needs no network. */
#pragma once

#include "core/pack.h"

/* The page for @exported, a pack that pz_export() has made, in this thread's language. It holds
 * only what a player needs, so neither notes nor a user's own members. Fails if there is no board.
 */
GBytes *pz_page_write (const PzPack *exported, GError **error);
