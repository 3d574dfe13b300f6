/* A kind's part in the playable page and its results. Its script and style sheet are page.js and
 * page.css in its folder. */
#pragma once

#include "core/report.h"

/* A message of the page. It takes only %s and %u, and has no plural forms. */
typedef struct
{
  const char *name; /* as a script asks for it; unique across the kinds */
  const char *text; /* marked for translation */
} PzPageWord;

typedef struct
{
  const PzPageWord *words;    /* ends with a row of zeros */
  const char *derived_member; /* of an export, that the script reads; may be NULL */

  /* Both are NULL where no solution is better than another. The first counts a solution's pieces.
   * The second gives the count that the player aims at, or 0 if this puzzle sets none. */
  guint (*count) (const PzGrid *solution);
  guint (*par) (const PzPuzzle *puzzle, const PzReport *report);
} PzPageRules;
