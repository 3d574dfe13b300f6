/* A reading is a site with a kind and a legend. The solvers judge many on a few levels, and the
 * best of them on more. */
#pragma once

#include "formats/game/dialect.h"
#include "formats/game/infer/site.h"

/* Scores are logarithms of odds. A reading holds from this one on, */
#define PZ_READING_THRESHOLD 4.0

/* and one that gives other boards must be this much worse. */
#define PZ_READING_MARGIN 3.0

/* It owns all but its site. */
typedef struct
{
  const PzSite *site;
  PzMapping *mapping;
  GPtrArray *puzzles; /* one for each level judged so far, or NULL */
  double prior;
  double evidence;
} PzReadingTrial;

/* A new array of PzReadingTrial for @sites, by their prior. @text may name the kind. */
GPtrArray *pz_readings_propose (const GPtrArray *sites, const char *text);

/* Sorts them by their score, and drops those that have no chance. */
void pz_readings_judge (GPtrArray *readings);

/* Adds what the stored pars, trays and solutions say of the best few, and sorts them again. */
void pz_readings_weigh_claims (GPtrArray *readings);

/* Decodes the next level of the sample, and returns its puzzle, borrowed, or NULL. */
const PzPuzzle *pz_reading_decode_next (PzReadingTrial *reading);

/* Whether @reading has a board that @best has not, turns aside. */
gboolean pz_reading_has_other_boards (const PzReadingTrial *reading, const PzReadingTrial *best);

static inline double
pz_reading_score (const PzReadingTrial *reading)
{
  return reading->prior + reading->evidence;
}
