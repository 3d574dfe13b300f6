#include "kinds/mathmaster/generate/hide.h"

#include "core/constraints.h"
#include "kinds/mathmaster/generate/equation-quality.h"
#include "kinds/mathmaster/tiles.h"

/* With more, a player would have too many combinations to think through. */
#define MOST_BLANKS_IN_EQUATION 3

/* A board that is too easy may get one blank more than planned for each so many. */
#define BLANKS_PER_EXTRA 10

/* A cell that could be hidden, and its equations. */
typedef struct
{
  PzMathBlank site;
  gboolean tried;
} Candidate;

typedef struct
{
  PzPuzzle *working;
  const PzMathHidingPlan *plan;
  const PzBudget *budget;
  const PzMathShape *shape;
  Candidate *candidates; /* in random order */
  guint n_blanks;
  PzMathTechnique needed;
} Hider;

PzPuzzle *
pz_math_working_copy_new (const PzPuzzle *puzzle, const PzGrid *answer)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (answer);
  PzPuzzle *working = pz_puzzle_new (&pz_math_kind, grid);

  working->solution = pz_grid_ref (answer);
  pz_math_writable (working)->rules = pz_math (puzzle)->rules;
  if (pz_math (puzzle)->tray != NULL)
    pz_math_writable (working)->tray = pz_math_tiles_left (puzzle, answer);
  return working;
}

void
pz_math_hide_cell (PzPuzzle *working, PzCell cell)
{
  if (pz_math (working)->tray != NULL)
    g_array_append_val (pz_math (working)->tray, working->grid->cells[cell]);
  working->grid->cells[cell] = PZ_MATH_BLANK;
}

void
pz_math_show_cell (PzPuzzle *working, PzCell cell)
{
  GArray *tray = pz_math (working)->tray;

  working->grid->cells[cell] = working->solution->cells[cell];
  for (guint i = tray != NULL ? tray->len : 0; i-- > 0;)
    if (g_array_index (tray, PzToken, i) == working->grid->cells[cell])
      {
        g_array_remove_index (tray, i);
        return;
      }
}

static guint
count_blanks (const PzPuzzle *working, const PzMathShape *shape, guint index)
{
  const PzMathEquation *equation = &shape->equations[index];
  guint count = 0;

  for (guint place = 0; place < equation->length; place++)
    count += working->grid->cells[equation->cells[place]] == PZ_MATH_BLANK;
  return count;
}

gboolean
pz_math_has_blanks_throughout (const PzPuzzle *working, const PzMathShape *shape)
{
  for (guint i = 0; i < shape->n_equations; i++)
    if (count_blanks (working, shape, i) == 0)
      return FALSE;
  return TRUE;
}

gboolean
pz_math_suits_its_equations (const PzPuzzle *working, const PzMathShape *shape,
                             const PzMathBlank *site)
{
  for (guint i = 0; i < site->n_equations; i++)
    {
      const PzMathEquation *equation = &shape->equations[site->equations[i]];
      PzToken tokens[PZ_MATH_MAX_LENGTH];

      pz_math_equation_read (equation, working->grid, tokens);
      if (count_blanks (working, shape, site->equations[i]) > MOST_BLANKS_IN_EQUATION
          || (site->is_operator && pz_math_order_may_matter (equation, tokens)))
        return FALSE;
    }
  return TRUE;
}

/* Without a tray, only what the player can type may be hidden. */
static gboolean
can_be_played (const PzPuzzle *working, PzToken face)
{
  const PzMathRules *rules = &pz_math (working)->rules;

  return pz_math (working)->tray != NULL
             ? pz_math (working)->tray->len < PZ_MATH_MAX_TILES
             : face >= pz_math_number (rules->min) && face <= pz_math_number (rules->max);
}

static void
try_to_hide (Hider *hider, Candidate *candidate)
{
  const PzCell cell = candidate->site.cell;
  const PzToken face = hider->working->grid->cells[cell];
  PzMathTechnique needed = PZ_MATH_BY_GUESS;

  candidate->tried = TRUE;
  if (face == PZ_MATH_BLANK || !can_be_played (hider->working, face)
      || (hider->plan->constraints != NULL
          && pz_constraints_is_locked (hider->plan->constraints, cell)))
    return;

  pz_math_hide_cell (hider->working, cell);
  if (pz_math_suits_its_equations (hider->working, hider->shape, &candidate->site))
    needed = pz_math_technique_needed (hider->working, hider->plan->at_most, hider->budget);
  if (needed == PZ_MATH_BY_GUESS)
    {
      pz_math_show_cell (hider->working, cell);
      return;
    }
  hider->n_blanks++;
  hider->needed = needed;
}

static gboolean
is_operator (const Hider *hider, const PzMathBlank *site)
{
  return site->is_operator;
}

static gboolean
is_number (const Hider *hider, const PzMathBlank *site)
{
  return !site->is_operator;
}

static gboolean
is_number_of_easy_board (const Hider *hider, const PzMathBlank *site)
{
  return !site->is_operator && hider->needed < hider->plan->at_least;
}

static gboolean
is_crossing (const Hider *hider, const PzMathBlank *site)
{
  return !site->is_operator && site->n_equations > 1;
}

static gboolean
is_number_of_full_equation (const Hider *hider, const PzMathBlank *site)
{
  return !site->is_operator
         && (count_blanks (hider->working, hider->shape, site->equations[0]) == 0
             || count_blanks (hider->working, hider->shape, site->equations[site->n_equations - 1])
                    == 0);
}

/* Tries the cells that @is_wanted, until there are so many @blanks. */
static void
hide_some (Hider *hider, gboolean (*is_wanted) (const Hider *, const PzMathBlank *), guint blanks)
{
  for (guint i = 0; i < hider->shape->n_blanks && hider->n_blanks < blanks
                    && !pz_budget_is_cancelled (hider->budget);
       i++)
    if (!hider->candidates[i].tried && is_wanted (hider, &hider->candidates[i].site))
      try_to_hide (hider, &hider->candidates[i]);
}

PzMathShape *
pz_math_shape_of_all_faces (const PzGrid *answer)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (answer);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_math_is_face (grid->cells[cell]))
      grid->cells[cell] = PZ_MATH_BLANK;
  return pz_math_shape_new (grid);
}

gboolean
pz_math_choose_blanks (PzPuzzle *working, const PzMathHidingPlan *plan, PzRng *rng,
                       const PzBudget *budget)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_of_all_faces (working->solution);
  g_autofree Candidate *candidates = g_new (Candidate, shape->n_blanks);
  Hider hider = { working, plan,       budget,
                  shape,   candidates, pz_grid_count (working->grid, PZ_MATH_BLANK) };
  const guint with_operators = hider.n_blanks + plan->operator_blanks;

  for (guint i = 0; i < shape->n_blanks; i++)
    candidates[i] = (Candidate){ .site = shape->blanks[i] };
  pz_rng_shuffle (rng, candidates, shape->n_blanks, sizeof *candidates);

  hide_some (&hider, is_operator, with_operators);
  if (hider.n_blanks < with_operators)
    return FALSE;

  /* A hidden crossing ties two equations together, and a given one parts them. */
  hide_some (&hider, is_crossing, plan->blanks);
  hide_some (&hider, is_number_of_full_equation, plan->blanks);
  hide_some (&hider, is_number, plan->blanks);
  hide_some (&hider, is_number_of_easy_board, plan->blanks + plan->blanks / BLANKS_PER_EXTRA);

  return pz_math_has_blanks_throughout (working, shape) && hider.n_blanks >= plan->blanks;
}
