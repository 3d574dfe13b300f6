#include "kinds/mathmaster/generate/add-decoys.h"

#include "kinds/mathmaster/arithmetic.h"
#include "kinds/mathmaster/decoy-candidates.h"
#include "kinds/mathmaster/generate/hide.h"
#include "kinds/mathmaster/tiles.h"

/* How many faces are tried for making a board harder, and how many fail before it is left alone. */
#define HARDENING_TRIES 32
#define MOST_FAILURES 6

/* A decoy that lies further than this above every number of the board would fool nobody. */
#define MOST_EXCESS 10

/* A boss with many decoys gets a further trap for each so many. */
#define DECOYS_PER_TRAP 3

guint
pz_math_count_decoys (const PzPuzzle *working)
{
  return pz_math (working)->tray->len - pz_grid_count (working->grid, PZ_MATH_BLANK);
}

static PzToken
greatest_face (const PzGrid *grid)
{
  PzToken greatest = PZ_MATH_ZERO;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    greatest = MAX (greatest, grid->cells[cell]);
  return greatest;
}

/* A new array of the decoy candidates that the tray lacks, in random order. */
static GArray *
candidate_faces (const PzPuzzle *working, const PzMathHidingPlan *plan, PzRng *rng,
                 const PzBudget *budget)
{
  g_autoptr (GArray) candidates =
      plan->obeys_operators
          ? pz_math_allowed_decoy_candidates (working, working->solution, budget->cancellable)
          : pz_math_decoy_candidates (working, working->solution, budget->cancellable);
  const guint ceiling = greatest_face (working->solution) + MOST_EXCESS;
  GArray *faces = pz_tokens_new ();

  for (guint i = 0; i < candidates->len; i++)
    {
      const PzToken face = g_array_index (candidates, PzMathDecoyCandidate, i).face;

      if (face <= ceiling && pz_math_tiles_count (pz_math (working)->tray, face) == 0)
        g_array_append_val (faces, face);
    }
  pz_math_sort_faces (faces);
  pz_rng_shuffle (rng, faces->data, faces->len, sizeof (PzToken));
  return faces;
}

/* Adds two of @faces with which, at these @places, @equation is true but breaks the boss rule. */
static gboolean
add_rule_breakers (PzPuzzle *working, const PzMathEquation *equation, const guint places[2],
                   const GArray *faces)
{
  const PzMathRules *rules = &pz_math (working)->rules;
  PzMathRules without_boss = *rules;
  PzToken tokens[PZ_MATH_MAX_LENGTH];

  without_boss.results = PZ_MATH_RESULTS_ANY;
  pz_math_equation_read (equation, working->solution, tokens);
  for (guint i = 0; i < faces->len; i++)
    for (guint j = 0; j < faces->len; j++)
      {
        const PzToken pair[] = { g_array_index (faces, PzToken, i),
                                 g_array_index (faces, PzToken, j) };

        if (i == j || !pz_math_is_number (pair[0]) || !pz_math_is_number (pair[1]))
          continue;
        tokens[places[0]] = pair[0];
        tokens[places[1]] = pair[1];
        if (pz_math_holds (tokens, equation->length, &without_boss)
            && !pz_math_holds (tokens, equation->length, rules))
          {
            g_array_append_vals (pz_math (working)->tray, pair, G_N_ELEMENTS (pair));
            return TRUE;
          }
      }
  return FALSE;
}

/* Whether @cell shows a number on which no other equation depends. */
static gboolean
is_free_end (const PzPuzzle *working, const PzMathShape *shape, PzCell cell)
{
  return pz_math_is_number (working->grid->cells[cell])
         && shape->blanks[shape->blank_at[cell]].n_equations == 1;
}

static gboolean
trap_equation (PzPuzzle *working, const PzMathShape *shape, const PzMathEquation *equation,
               const PzMathHidingPlan *plan, PzRng *rng, const PzBudget *budget)
{
  GArray *tray = pz_math (working)->tray;

  /* The value must change, so there is one cell on each side. */
  for (guint left = 0; left < equation->equals; left += 2)
    for (guint right = equation->equals + 1; right < equation->length; right += 2)
      {
        g_autoptr (GArray) faces = NULL;
        guint n_tiles;

        if (!is_free_end (working, shape, equation->cells[left])
            || !is_free_end (working, shape, equation->cells[right]))
          continue;
        pz_math_hide_cell (working, equation->cells[left]);
        pz_math_hide_cell (working, equation->cells[right]);
        faces = candidate_faces (working, plan, rng, budget);
        n_tiles = tray->len;
        if (add_rule_breakers (working, equation, (const guint[]){ left, right }, faces)
            && pz_math_technique_needed (working, PZ_MATH_BY_BOSS_RULE, budget) != PZ_MATH_BY_GUESS)
          return TRUE;
        g_array_set_size (tray, n_tiles);
        pz_math_show_cell (working, equation->cells[right]);
        pz_math_show_cell (working, equation->cells[left]);
      }
  return FALSE;
}

static gboolean
set_trap (PzPuzzle *working, const PzMathHidingPlan *plan, PzRng *rng, const PzBudget *budget)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_of_all_faces (working->solution);
  const guint first = pz_rng_below (rng, shape->n_equations);

  for (guint i = 0; i < shape->n_equations; i++)
    if (trap_equation (working, shape, &shape->equations[(first + i) % shape->n_equations], plan,
                       rng, budget))
      return TRUE;
  return FALSE;
}

gboolean
pz_math_set_boss_traps (PzPuzzle *working, const PzMathHidingPlan *plan, PzRng *rng,
                        const PzBudget *budget)
{
  if (pz_math (working)->rules.results == PZ_MATH_RESULTS_ANY)
    return TRUE;
  if (!set_trap (working, plan, rng, budget))
    return FALSE;
  for (guint trap = 1; trap < plan->decoys / DECOYS_PER_TRAP; trap++)
    set_trap (working, plan, rng, budget);
  return TRUE;
}

/* Adds @face if the board then needs a technique from @at_least to @at_most, and returns that
 * technique; else PZ_MATH_BY_GUESS. */
static PzMathTechnique
try_decoy (PzPuzzle *working, PzToken face, PzMathTechnique at_least, PzMathTechnique at_most,
           const PzBudget *budget)
{
  GArray *tray = pz_math (working)->tray;
  PzMathTechnique needed;

  g_array_append_val (tray, face);
  needed = pz_math_technique_needed (working, at_most, budget);
  if (needed >= at_least && needed <= at_most)
    return needed;
  g_array_set_size (tray, tray->len - 1);
  return PZ_MATH_BY_GUESS;
}

guint
pz_math_add_planned_decoys (PzPuzzle *working, guint count, const PzMathHidingPlan *plan,
                            PzRng *rng, const PzBudget *budget)
{
  const GArray *tray = pz_math (working)->tray;
  const guint before = tray->len;
  g_autoptr (GArray) faces = candidate_faces (working, plan, rng, budget);
  PzMathTechnique needed = pz_math_technique_needed (working, plan->at_most, budget);
  guint failures = 0;

  for (guint i = 0; i < MIN (faces->len, HARDENING_TRIES) && needed < plan->at_least
                    && tray->len < before + count;
       i++)
    {
      const PzMathTechnique harder =
          try_decoy (working, g_array_index (faces, PzToken, i), needed + 1, plan->at_most, budget);

      if (harder != PZ_MATH_BY_GUESS)
        needed = harder;
    }

  for (guint i = 0; i < faces->len && tray->len < before + count && failures < MOST_FAILURES; i++)
    if (pz_math_tiles_count (tray, g_array_index (faces, PzToken, i)) == 0)
      failures += try_decoy (working, g_array_index (faces, PzToken, i), PZ_MATH_BY_LAST_BLANK,
                             plan->at_most, budget)
                  == PZ_MATH_BY_GUESS;
  return tray->len - before;
}
