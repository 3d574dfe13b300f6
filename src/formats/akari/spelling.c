#include "formats/akari/spelling.h"

#include <glib/gi18n.h>

#include "kinds/akari/puzzle.h"
#include "kinds/akari/solve.h"

/* Of fewer boards, most may have one solution by chance. */
#define SMALLEST_SET 3

/* Counting on a board larger than any game's would be felt. */
#define LARGEST_COUNTED_AREA 2500

static gboolean
parse_cell (const char *text, PzToken *token)
{
  switch (text[0])
    {
    case '.':
    case '-':
    case '_':
      *token = PZ_AKARI_WHITE;
      return text[1] == '\0';
    case '#':
    case 'x':
    case 'X':
    case 'b':
    case 'B':
      *token = PZ_AKARI_WALL;
      return text[1] == '\0';
    default:
      return pz_akari_kind.parse_token (text, token);
    }
}

static char *
explain_cell (const char *text)
{
  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, NULL, NULL))
    return g_strdup_printf (_ ("“%s” is not an Akari clue: clues go from 0 to 4"), text);
  return g_strdup_printf (_ ("“%s” is not an Akari cell"), text);
}

static void
list_losses (const PzPuzzle *puzzle, const PzPuzzle *written, GPtrArray *lost)
{
  const PzAkari *akari = pz_akari (puzzle);

  if (akari->goal != pz_akari (written)->goal)
    g_ptr_array_add (lost, akari->goal == PZ_AKARI_GOAL_PAR
                               ? (gpointer) N_ ("The goal “par” is lost, and becomes “unique”.")
                               : (gpointer) N_ ("The goal “unique” is lost, and becomes “par”."));
  if (akari->stated_par != pz_akari (written)->stated_par)
    g_ptr_array_add (lost, (gpointer) N_ ("The stored par is lost."));
}

static gboolean
has_one_solution (const PzGrid *grid)
{
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;

  return pz_grid_area (grid) <= LARGEST_COUNTED_AREA
         && pz_akari_count (grid, PZ_DEFAULT_BUDGET, &first, &second) == PZ_SOLUTIONS_ONE;
}

/* A set with no par in which most boards have one solution is classic. */
static char *
suggest_rules (const GPtrArray *puzzles, char **reason)
{
  guint unique = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      const PzAkari *akari = pz_akari (g_ptr_array_index (puzzles, i));

      if (akari->stated_par != PZ_AKARI_NO_PAR || puzzles->len < SMALLEST_SET)
        return NULL;
      unique += akari->goal == PZ_AKARI_GOAL_PAR && has_one_solution (akari->puzzle.grid);
    }
  if (unique * 2 <= puzzles->len)
    return NULL;
  *reason = g_strdup (_ ("These boards name no goal and are judged by par, which allows a second "
                         "solution. Most have just one, like classic Akari."));
  return g_strdup ("{\"goal\": \"unique\"}");
}

static const PzRuleOption rule_options[] = {
  { "goal", NULL, "par|unique", N_ ("The goal of Akari boards that state none") },
  { NULL },
};

const PzSpelling pz_akari_spelling = {
  .kind = &pz_akari_kind,
  .parse_cell = parse_cell,
  .explain_cell = explain_cell,
  .empty_is_cell = TRUE,
  .list_losses = list_losses,
  .rule_options = rule_options,
  .suggest_rules = suggest_rules,
};
