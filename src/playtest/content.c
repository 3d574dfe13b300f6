#include "playtest/content.h"

/* A fingerprint is the same for a mirror image, on which a tester's board would not fit. */
char *
pz_content_name (const PzPuzzle *puzzle)
{
  g_autofree char *fingerprint = pz_puzzle_fingerprint (puzzle);

  return g_strdup_printf ("%.20s-%u", fingerprint, (guint) pz_puzzle_canonical_turn (puzzle));
}
