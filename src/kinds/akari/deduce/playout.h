/* One try at a board by a model player, who chooses a cell for a bulb, fills in what the easy
 * techniques then force, and takes bulbs back only at a contradiction. Generated boards depend on
 * every step here. */
#pragma once

#include "core/rng.h"
#include "kinds/akari/deduce/pencil-marks.h"

typedef struct PzPlayout PzPlayout;

/* Returns an open cell. It may reorder the playout's cells from @drawn on. */
typedef PzCell (*PzChooseFunc) (PzPlayout *playout, gpointer data);

/* A bulb that was chosen, and how to return to the moment before. */
typedef struct
{
  PzCell cell;
  guint n_marks;
  guint drawn;
} PzChoice;

struct PzPlayout
{
  PzPencilMarks *pencil; /* borrowed */
  guint settled;         /* the marks that every try starts from */
  PzRng rng;
  PzCell *cells; /* those that are open at the start; the first @drawn are decided */
  guint n_cells;
  guint drawn;
  PzChoice *choices;
  guint n_choices;
  guint dead_ends; /* in this try: the bulbs that broke a rule at once */
  guint retreats;  /* and the earlier ones that were taken back */
};

/* For tries that start from the marks that @pencil has now. */
PzPlayout pz_playout_begin (PzPencilMarks *pencil, guint64 seed);
void pz_playout_clear (PzPlayout *playout);

/* Plays from the start, and returns whether the pencil marks hold a solution before a counted
 * amount of work is spent. */
gboolean pz_playout_run (PzPlayout *playout, PzChooseFunc choose, gpointer data);

/* Counts a try in @histogram, an array of guint by the number of bulbs. */
void pz_tries_count (GArray *histogram, guint bulbs);

/* How many tries in @histogram took at most so many @bulbs. */
guint pz_tries_up_to (const GArray *histogram, guint bulbs);

/* The bulbs of its best try, or 0 if no try ended. */
guint pz_tries_fewest (const GArray *histogram);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzPlayout, pz_playout_clear)
