/* Star thresholds of a par board. They are stored as margins over par, so that no edit can leave
 * one out of reach, and exported as "star_limits". */
#pragma once

#include "core/board.h"

#define PZ_AKARI_N_STARS 3
#define PZ_AKARI_MAX_STAR_MARGIN 999

/* The most bulbs for three stars, for two and for one; they never fall. As margins, they count
 * from par. */
typedef struct
{
  guint most[PZ_AKARI_N_STARS];
} PzAkariStars;

/* Whether @members, of a board or of a pack, have margins. Those that were edited into something
 * else than three whole numbers that never fall count as none. */
gboolean pz_akari_get_star_margins (const GPtrArray *members, PzAkariStars *margins);

/* NULL @margins remove them. Limits that an export derived from the old ones go too. */
void pz_akari_set_star_margins (GPtrArray **slot, const PzAkariStars *margins);

/* Whether @board is an Akari board with the goal par and with margins. If so, @limits are those
 * for @par. */
gboolean pz_akari_get_star_limits (const PzBoard *board, guint par, PzAkariStars *limits);

/* Sets "star_limits" on an unshared @board, or removes it; @par is 0 if it is not proven. */
void pz_akari_derive_star_limits (PzBoard *board, guint par);

/* Whether a user's own member among @members has that name, so that none can be derived. */
gboolean pz_akari_has_own_star_limits (const GPtrArray *members);

gboolean pz_akari_stars_equal (const PzAkariStars *a, const PzAkariStars *b);

/* From 0 to 3, for a solution with so many @bulbs. */
guint pz_akari_count_stars (const PzAkariStars *limits, guint bulbs);

/* A new "★★★ 12  ★★ 13  ★ 15", without a band that is empty. */
char *pz_akari_describe_stars (const PzAkariStars *limits);
