#include <glib/gi18n.h>
#include <string.h>

#include "core/constraints.h"
#include "core/spelling.h"
#include "kinds/akari/edit.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/stars.h"

static gboolean
has_goal (const PzBoard *board, const char *goal)
{
  return g_str_equal (pz_akari_goal_names[pz_akari (board->puzzle)->goal], goal);
}

static void
set_goal (PzBoard *board, const char *goal)
{
  const gboolean par = g_str_equal (goal, pz_akari_goal_names[PZ_AKARI_GOAL_PAR]);

  pz_house_rule_set_puzzle (
      board, pz_akari_with_goal (board->puzzle, par ? PZ_AKARI_GOAL_PAR : PZ_AKARI_GOAL_UNIQUE));
}

static gboolean
are_clues (const char *text)
{
  PzClueSet clues;

  return pz_clue_set_parse (text, &clues, NULL);
}

static PzGrid *
without_other_clues (const PzGrid *grid, const char *allowed)
{
  PzGrid *plain = pz_grid_copy (grid);
  PzClueSet clues = PZ_ALL_CLUES;

  pz_clue_set_parse (allowed, &clues, NULL);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_akari_is_clue (grid->cells[cell])
        && !pz_clue_set_has (clues, pz_akari_clue_value (grid->cells[cell])))
      plain->cells[cell] = PZ_AKARI_WALL;
  return plain;
}

static gboolean
has_only_clues (const PzBoard *board, const char *allowed)
{
  g_autoptr (PzGrid) plain = without_other_clues (board->puzzle->grid, allowed);

  return pz_grid_equal (plain, board->puzzle->grid);
}

static void
erase_other_clues (PzBoard *board, const char *allowed)
{
  g_autoptr (PzGrid) plain = without_other_clues (board->puzzle->grid, allowed);

  pz_house_rule_set_puzzle (board, pz_akari_kind.redraw (board->puzzle, plain, NULL));
}

static gboolean
parse_margins (const char *text, PzAkariStars *margins)
{
  g_auto (GStrv) items = pz_option_split_list (text);

  if (g_strv_length (items) != PZ_AKARI_N_STARS)
    return FALSE;
  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    if (!pz_option_read_number (items[i], &margins->most[i])
        || margins->most[i] > PZ_AKARI_MAX_STAR_MARGIN
        || (i > 0 && margins->most[i] < margins->most[i - 1]))
      return FALSE;
  return TRUE;
}

static gboolean
are_margins (const char *text)
{
  return parse_margins (text, &(PzAkariStars){ 0 });
}

/* Only a par board has stars. */
static gboolean
has_margins (const PzBoard *board, const char *text)
{
  PzAkariStars own;
  PzAkariStars wanted;

  return pz_akari (board->puzzle)->goal != PZ_AKARI_GOAL_PAR
         || (pz_akari_get_star_margins (board->members, &own) && parse_margins (text, &wanted)
             && memcmp (&own, &wanted, sizeof own) == 0);
}

static void
set_margins (PzBoard *board, const char *text)
{
  PzAkariStars margins;

  if (!has_margins (board, text) && parse_margins (text, &margins))
    pz_akari_set_star_margins (&board->members, &margins);
}

static const PzHouseChoice goals[] = { { "par", N_ ("Par") }, { "unique", N_ ("Unique") }, { 0 } };

const PzHouseRule pz_akari_house_rules[] = {
  { "goal", N_ ("Goal"), NULL, goals, has_goal, set_goal },
  { "clues", N_ ("Allowed Clues"), "0,1,2", NULL, has_only_clues, erase_other_clues, are_clues },
  { "star_margins", N_ ("Star Margins"), "0,1,3", NULL, has_margins, set_margins, are_margins },
  { 0 },
};
