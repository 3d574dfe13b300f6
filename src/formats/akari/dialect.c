#include "formats/akari/dialect.h"

#include <glib/gi18n.h>

#include "formats/akari/legends.h"
#include "formats/game/path.h"
#include "kinds/akari/par.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/verify.h"

/* Above this, a search could keep a person waiting for a file to open. */
#define LARGEST_SEARCHED_AREA 1600
#define LARGEST_PAR_AREA 400

#define FEWEST_TELLING_CLUES 4

typedef struct
{
  guint whites;
  guint clues;
  guint ones;       /* clues that almost any board can meet */
  guint impossible; /* clues with too few white cells beside them */
  guint rim_whites;
  gboolean is_striped; /* every second column is alike, as where separators are read as cells */
} Counts;

static Counts
count_cells (const PzGrid *grid)
{
  Counts counts = { .is_striped = grid->width > 4 };

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const PzToken token = grid->cells[cell];
      const guint row = pz_grid_row (grid, cell);
      const guint column = pz_grid_column (grid, cell);
      PzCell sides[4];

      counts.whites += token == PZ_AKARI_WHITE;
      counts.rim_whites +=
          token == PZ_AKARI_WHITE
          && (row == 0 || column == 0 || row == grid->height - 1 || column == grid->width - 1);
      counts.clues += pz_akari_is_clue (token);
      counts.ones += token == pz_akari_clue (1);
      counts.impossible +=
          pz_akari_is_clue (token)
          && pz_akari_white_sides (grid, cell, sides) < pz_akari_clue_value (token);
      counts.is_striped &= column % 2 == 0 || token == grid->cells[1];
    }
  counts.is_striped &= grid->width > grid->height + grid->height / 2;
  return counts;
}

static PzSolutions
count_solutions (const PzGrid *grid)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;

  pz_propagator_probe (propagator, NULL);
  if (pz_grid_area (grid) > LARGEST_SEARCHED_AREA && !propagator->broken
      && !pz_propagator_is_complete (propagator))
    return PZ_SOLUTIONS_UNKNOWN;
  return pz_akari_count_from (propagator, PZ_DEFAULT_BUDGET, &first, &second);
}

/* By chance, each clue could be met about every second time, and one solution is rare. Any maze has
 * many solutions, so they say little. */
static double
weigh_solutions (PzSolutions solutions, const Counts *counts)
{
  if (solutions == PZ_SOLUTIONS_ONE)
    return counts->clues > 0 ? MIN (counts->whites / 6.0, 5) + 0.8 * counts->clues : 0;
  return 0.4 * counts->clues - 0.25 * counts->ones - 0.9;
}

/* A level with one wrong clue is far likelier than a misread one that comes as near to a solution.
 * It must still count for much less than a sound one, which a better legend might make of it. */
static double
weigh_unsolvable (const PzGrid *grid, const Counts *counts)
{
  g_autoptr (PzGrid) mended = pz_grid_copy (grid);

  for (PzCell cell = 0;
       cell < pz_grid_area (grid) && counts->impossible < 2 && counts->clues >= FEWEST_TELLING_CLUES
       && pz_grid_area (grid) <= LARGEST_PAR_AREA;
       cell++)
    if (pz_akari_is_clue (grid->cells[cell]))
      {
        PzSolutions solutions;

        mended->cells[cell] = PZ_AKARI_WALL;
        solutions = count_solutions (mended);
        mended->cells[cell] = grid->cells[cell];
        if (solutions != PZ_SOLUTIONS_NONE)
          return CLAMP (weigh_solutions (solutions, counts) / 2 - 1.75, -1.5, 1);
      }
  return -1.5 * CLAMP (counts->impossible, 1, 4);
}

static double
judge (const PzPuzzle *puzzle)
{
  const PzGrid *grid = puzzle->grid;
  const Counts counts = count_cells (grid);
  const guint shorter = MIN (grid->width, grid->height);
  double evidence = 0;
  PzSolutions solutions;

  if (shorter < 3 || counts.is_striped
      || (puzzle->solution != NULL && !pz_akari_verify (puzzle, puzzle->solution)))
    return -8;
  if (pz_grid_area (grid) > 100 && (pz_grid_area (grid) - counts.whites) * 30 < pz_grid_area (grid))
    return -3;
  evidence -= MAX (grid->width, grid->height) > 3 * shorter ? 4 : 0;
  evidence -= counts.whites * 5 < pz_grid_area (grid) * 2 ? 3 : 0;
  evidence -= counts.rim_whites == 0 ? 2.5 : 0;
  evidence += puzzle->solution != NULL ? 4 : 0;
  solutions = counts.impossible > 0 ? PZ_SOLUTIONS_NONE : count_solutions (grid);
  return evidence
         + (solutions == PZ_SOLUTIONS_NONE ? weigh_unsolvable (grid, &counts)
                                           : weigh_solutions (solutions, &counts));
}

static gboolean
is_solved (const PzPuzzle *puzzle)
{
  return pz_akari_verify (puzzle, puzzle->solution);
}

/* Whether @field is the par of most puzzles. @pars has those that are known, and G_MAXUINT. */
static gboolean
holds_par (const PzFieldValues *field, const GPtrArray *puzzles, guint *pars, guint *n_matches)
{
  const gboolean is_named =
      pz_name_has_word (field->name, "par target best min minimum optim fewest bulb light lamp");
  gboolean has_numbers = FALSE;
  guint tried = 0;
  guint matches = 0;
  int number;

  for (guint i = 0; i < puzzles->len && tried < 6; i++)
    {
      const PzPuzzle *puzzle = g_ptr_array_index (puzzles, i);

      if (puzzle == NULL || !pz_node_integer (g_ptr_array_index (field->nodes, i), &number))
        continue;
      has_numbers = TRUE;
      if (pars[i] == G_MAXUINT)
        pars[i] = pz_grid_area (puzzle->grid) <= LARGEST_PAR_AREA
                      ? pz_akari_proven_par (puzzle->grid, PZ_DEFAULT_BUDGET)
                      : 0;
      tried += pars[i] > 0;
      matches += pars[i] > 0 && number == (int) pars[i];
    }
  *n_matches = matches;
  if (g_ascii_strcasecmp (field->name, "par") == 0)
    return has_numbers;
  return is_named ? matches > 0 && matches * 2 >= tried
                  : matches >= MIN (tried, 3) && matches > 1 && matches + 1 >= tried;
}

static gboolean
names_goals (const PzFieldValues *field)
{
  const PzNode *node = g_ptr_array_index (field->nodes, 0);

  return g_str_equal (field->name, "goal") && node != NULL && !node->is_list
         && (g_str_equal (node->text, "par") || g_str_equal (node->text, "unique"));
}

/* A set with no par in which most boards have one solution is classic, and so is one with no
 * solution at all, so that a repair leaves no second answer. A count of bulbs is no
 * par, though it follows the grid like one. */
static guint
infer_members (PzMapping *mapping, const GPtrArray *puzzles, const GPtrArray *fields)
{
  g_autofree guint *pars =
      memset (g_new (guint, puzzles->len), 0xff, puzzles->len * sizeof (guint));
  gboolean has_par = FALSE;
  guint n_matches = 0;
  gboolean is_any_solvable = FALSE;
  int majority = 0;

  for (guint i = 0; i < fields->len; i++)
    {
      const PzFieldValues *field = g_ptr_array_index (fields, i);

      if (names_goals (field))
        pz_mapping_set_pair (mapping, mapping->fields, "goal", field->path);
      else if (pz_pairs_value (mapping->fields, "par") == NULL
               && holds_par (field, puzzles, pars, &n_matches))
        {
          pz_mapping_set_pair (mapping, mapping->fields, "par", field->path);
          has_par = !pz_name_has_word (field->name, "bulb light lamp count")
                    || pz_name_has_word (field->name, "par min minimum best");
        }
    }
  for (guint i = 0; i < puzzles->len && !has_par; i++)
    {
      const PzPuzzle *puzzle = g_ptr_array_index (puzzles, i);
      const PzSolutions solutions =
          puzzle != NULL ? count_solutions (puzzle->grid) : PZ_SOLUTIONS_NONE;

      majority += (solutions == PZ_SOLUTIONS_ONE) - (solutions == PZ_SOLUTIONS_MANY);
      is_any_solvable |= solutions != PZ_SOLUTIONS_NONE;
    }
  pz_mapping_set_pair (mapping, mapping->rules, "goal",
                       majority > 0 || !(has_par || is_any_solvable) ? "unique" : "par");
  return pz_pairs_value (mapping->fields, "par") != NULL ? n_matches : 0;
}

static const PzLegendRow rows[] = {
  /* Translators: %s is a game's code for a cell. */
  { "#", N_ ("Wall"), N_ ("%s is a wall") },
  { ".", N_ ("White"), N_ ("%s is white") },
  { "0", NULL, N_ ("%s is the clue 0") },
  { "1" },
  { "2" },
  { "3" },
  { "4" },
  { ". *", N_ ("Bulb"), N_ ("%s is a bulb") },
  { NULL },
};

static const PzRuleChoice choices[] = {
  { "goal", "par", N_ ("par rules") },
  { "goal", "unique", N_ ("classic rules") },
  { NULL },
};

const PzDialect pz_akari_dialect = {
  .kind = &pz_akari_kind,
  .rows = rows,
  .choices = choices,
  .members = "goal par",
  .names = "akari|light[ _-]?up|bijutsukan|bulb",
  .open_cell = PZ_AKARI_WHITE,
  .propose = pz_akari_propose_legends,
  .judge = judge,
  .is_solved = is_solved,
  .infer_members = infer_members,
};
