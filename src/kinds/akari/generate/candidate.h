/* A board that generator 2 improves by local changes, and the changes. No choice rests on how
 * CaDiCaL finds an answer. */
#pragma once

#include "core/rng.h"
#include "kinds/akari/generate/closure.h"
#include "kinds/akari/generate/settings.h"

/* It owns its members, which never change once it is made. All zeros is no candidate. */
typedef struct
{
  PzGrid *walls;
  PzGrid *grid;     /* the walls with the clues that are shown */
  PzGrid *solution; /* planted; every other white cell is PZ_AKARI_NO_BULB */
  GArray *bulbs;    /* PzCell, of that solution */
} PzAkariCandidate;

/* What lasts for the whole search. */
typedef struct
{
  const PzAkariSettings *settings;
  const PzBudget *budget;
  PzRng rng;
  PzAkariTechnique hardest; /* what may be used to close the open cells */
  gboolean got_stuck;       /* in planting, in an earlier try */
  PzPencilMarks *pencil;
  PzGrid *walls; /* those of @pencil */
  guint64 work;  /* in pencil marks, apart from those of @pencil */
  guint64 most_work;
} PzAkariSearch;

void pz_akari_candidate_clear (PzAkariCandidate *candidate);
void pz_akari_search_clear (PzAkariSearch *search);

/* Puts @better in place of @candidate, and leaves the old one there to be cleared. */
void pz_akari_candidate_swap (PzAkariCandidate *candidate, PzAkariCandidate *better);

/* A copy of @candidate whose grid is its own, to have clues changed. */
PzAkariCandidate pz_akari_candidate_copy (const PzAkariCandidate *candidate);

/* In pencil marks. */
guint64 pz_akari_search_work (const PzAkariSearch *search);

/* Whether work is left, and the search is not cancelled. */
gboolean pz_akari_search_goes_on (const PzAkariSearch *search);

/* Empties the search's pencil marks, puts the board of @candidate on them, and returns them. */
PzPencilMarks *pz_akari_search_load (PzAkariSearch *search, const PzAkariCandidate *candidate);

/* Loads and solves @candidate, and returns how many cells stay open. */
guint pz_akari_search_count_open (PzAkariSearch *search, const PzAkariCandidate *candidate);

/* A random cell that is open in the pencil marks, or else any white one. */
PzCell pz_akari_search_draw_cell (PzAkariSearch *search);

/* New walls with a planted solution, and every clue that is allowed. Bulbs are laid anew, and walls
 * moved, until at most @most_open cells stay open. FALSE if that got stuck. */
gboolean pz_akari_search_plant (PzAkariSearch *search, guint most_open,
                                PzAkariCandidate *candidate);

/* @candidate with new bulbs around @spot. Walls that are near it, or whose number changes, show
 * their clue if it is allowed. */
PzAkariCandidate pz_akari_search_relight (PzAkariSearch *search, const PzAkariCandidate *candidate,
                                          PzCell spot);

/* A new array of PzCell, in random order: the clues of @candidate, which is loaded. With a @former
 * candidate, only those that are new or near @spot. */
GArray *pz_akari_search_list_clues (PzAkariSearch *search, const PzAkariCandidate *candidate,
                                    const PzAkariCandidate *former, PzCell spot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzAkariCandidate, pz_akari_candidate_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzAkariSearch, pz_akari_search_clear)
