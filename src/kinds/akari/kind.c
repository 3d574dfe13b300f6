/* The table through which shared code reaches this kind. */
#include <string.h>

#include <glib/gi18n.h>

#include "kinds/akari/audit.h"
#include "kinds/akari/deduce.h"
#include "kinds/akari/generate.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/report.h"
#include "kinds/akari/verify.h"

/* One for each token, in their order. */
static const char characters[] = ".*+#01234";

static gboolean
equal (const PzPuzzle *a, const PzPuzzle *b)
{
  return pz_akari (a)->goal == pz_akari (b)->goal
         && pz_akari (a)->stated_par == pz_akari (b)->stated_par;
}

static guint
hash (const PzPuzzle *puzzle)
{
  return (guint) pz_akari (puzzle)->stated_par * PZ_AKARI_N_GOALS + pz_akari (puzzle)->goal;
}

static const char *
target (const PzPuzzle *puzzle)
{
  return pz_akari (puzzle)->goal == PZ_AKARI_GOAL_PAR ? _ ("Use the fewest bulbs") : NULL;
}

static void
spell_rules (const PzPuzzle *puzzle, GString *text)
{
  g_string_append (text, pz_akari_goal_names[pz_akari (puzzle)->goal]);
}

static const char *
goal_title (const PzPuzzle *puzzle)
{
  return pz_akari (puzzle)->goal == PZ_AKARI_GOAL_PAR ? _ ("Par") : _ ("Unique");
}

static void
append_token (GString *text, PzToken token)
{
  g_string_append_c (text, characters[token]);
}

static gboolean
parse_token (const char *text, PzToken *token)
{
  const char *found = text[0] != '\0' && text[1] == '\0' ? strchr (characters, text[0]) : NULL;

  if (found == NULL || found - characters == PZ_AKARI_NO_BULB)
    return FALSE;
  *token = (PzToken) (found - characters);
  return TRUE;
}

/* A stored par and solution were claims about the old grid, so both are dropped. */
static PzPuzzle *
redraw (const PzPuzzle *puzzle, const PzGrid *grid, const PzGrid *solution)
{
  PzPuzzle *redrawn;

  if (pz_grid_equal (grid, puzzle->grid))
    return pz_puzzle_ref (puzzle);

  redrawn = pz_puzzle_new (&pz_akari_kind, grid);
  pz_akari_writable (redrawn)->goal = pz_akari (puzzle)->goal;
  return redrawn;
}

static const PzAkari defaults = { .goal = PZ_AKARI_GOAL_PAR, .stated_par = PZ_AKARI_NO_PAR };

const PzKind pz_akari_kind = {
  .name = "akari",
  .title = "Akari",
  .max_side = PZ_AKARI_MAX_SIDE,
  .turns = PZ_TURN_TRANSPOSE | PZ_TURN_MIRROR | PZ_TURN_FLIP,
  .margin = PZ_AKARI_WALL,
  .puzzle_size = sizeof (PzAkari),
  .defaults = &defaults,
  .equal = equal,
  .hash = hash,
  .spell_rules = spell_rules,
  .goal_title = goal_title,
  .target = target,
  .spaced = FALSE,
  .append_token = append_token,
  .parse_token = parse_token,
  .unfinished_mark = "?",
  .codec = &pz_akari_codec,
  .redraw = redraw,
  .report = &pz_akari_report_type,
  .check = pz_akari_check,
  .verify = pz_akari_verify,
  .audit = pz_akari_audit,
  .techniques = pz_akari_techniques,
  .deduce = pz_akari_deduce,
  .outline = pz_akari_outline,
  .repair = pz_akari_repair,
  .scene = pz_akari_scene,
  .authoring = &pz_akari_authoring,
  .play = &pz_akari_play_rules,
  .stars = &pz_akari_star_rules,
  .generator = &pz_akari_generator,
  .house_rules = pz_akari_house_rules,
};
