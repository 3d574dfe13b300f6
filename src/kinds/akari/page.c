#include <glib/gi18n.h>

#include "kinds/akari/parts.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/report.h"

static const PzPageWord words[] = {
  { "light", N_ ("Light every cell. A bulb shines along its row and column as far as the next "
                 "wall, and must not shine on another bulb.") },
  { "clues", N_ ("A number says how many bulbs stand on the four sides of its wall.") },
  { "oneSolution", N_ ("There is exactly one solution. Using hints costs a star.") },
  { "par", N_ ("Use as few bulbs as you can. Par is the fewest possible.") },
  { "parStars", N_ ("Par earns three stars, and one bulb more earns two.") },
  { "starLimits", N_ ("Three stars for up to %u bulbs, two for %u, and one for %u.") },
  { "marks", N_ ("A mark is your own note that a cell has no bulb.") },
  { "akariKeys", N_ ("Enter places a bulb. X or a right click places a mark.") },
  { "mark", N_ ("Mark") },
  { "bulb", N_ ("Bulb") },
  { "clash", N_ ("Bulb that lights another") },
  { "lit", N_ ("Lit cell") },
  { "dark", N_ ("Dark cell") },
  { "litMark", N_ ("Lit cell with a mark") },
  { "darkMark", N_ ("Dark cell with a mark") },
  { "wall", N_ ("Wall") },
  { "short", N_ ("Clue %s") },
  { "met", N_ ("Clue %s, met") },
  { "exceeded", N_ ("Clue %s, exceeded") },
  { "someExceeded", N_ ("A clue has too many bulbs") },
  { "bulbs", N_ ("Bulbs: %u") },
  { "bulbsAndPar", N_ ("Bulbs: %u · Par: %u") },
  { "darkCells", N_ ("Dark cells: %u") },
  { "atPar", N_ ("Solved at par, with %u") },
  { "overPar", N_ ("Solved with %u. Can you do it with %u?") },
  { "putBulb", N_ ("Put a bulb at %s.") },
  { "takeBulb", N_ ("Take away the bulb at %s.") },
  { "parHas", N_ ("One way to par has a bulb at %s.") },
  { "parLacks", N_ ("One way to par has no bulb at %s.") },
  { 0 },
};

static guint
count_bulbs (const PzGrid *solution)
{
  return pz_grid_count (solution, PZ_AKARI_BULB);
}

static guint
get_par (const PzPuzzle *puzzle, const PzReport *report)
{
  return pz_akari (puzzle)->goal == PZ_AKARI_GOAL_PAR && pz_akari_has_proven_par (report)
             ? pz_akari_report (report)->par_upper
             : 0;
}

const PzPageRules pz_akari_page_rules = {
  .words = words,
  .derived_member = "star_limits",
  .count = count_bulbs,
  .par = get_par,
};
