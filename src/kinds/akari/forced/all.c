/* Finds any solutions: by a short depth-first search, and where that is not enough by one
 * incremental SAT solver. */
#include "kinds/akari/forced/backbone.h"
#include "kinds/akari/solve/formula.h"

#define WORK 300000000

/* A depth-first search gives up after so many dead ends. */
#define MOST_DEAD_ENDS 16

/* The work of a conflict, and of each cell in a call of the solver. */
#define CONFLICT_WORK 3000
#define CALL_WORK 10

typedef struct
{
  const PzPropagator *root;
  PzFormula *formula; /* made when it is first needed */
  guint dead_ends;
} Finder;

/* Goes twice through the region, and puts bulbs first where no solution has had one. */
static PzTruth
descend (PzBackbone *backbone, Finder *finder, guint step)
{
  PzPropagator *propagator = backbone->propagator;
  const guint n_cells = backbone->region->cells->len;

  for (; step < 2 * n_cells; step++)
    {
      const PzCell cell = pz_akari_region_cell (backbone->region, step % n_cells);
      const guint mark = propagator->n_decided;
      PzTruth answer = PZ_TRUTH_NO;

      if (!pz_propagator_is_open (propagator, cell)
          || (step < n_cells && pz_backbone_has_seen (backbone, cell, PZ_TRUTH_YES)))
        continue;
      if (pz_propagator_choose (propagator, cell, TRUE))
        answer = descend (backbone, finder, step + 1);
      if (answer != PZ_TRUTH_NO)
        return answer;

      pz_propagator_undo (propagator, mark);
      if (!pz_propagator_choose (propagator, cell, FALSE))
        return ++finder->dead_ends < MOST_DEAD_ENDS ? PZ_TRUTH_NO : PZ_TRUTH_OPEN;
    }
  pz_backbone_note (backbone);
  return PZ_TRUTH_YES;
}

static PzTruth
ask_solver (PzBackbone *backbone, Finder *finder)
{
  const PzPropagator *propagator = backbone->propagator;
  const gint64 allowed = backbone->work.left / CONFLICT_WORK;
  gint64 conflicts = allowed;
  g_autoptr (PzGrid) solution = NULL;
  PzSatAnswer answer;

  if (finder->formula == NULL)
    finder->formula = pz_formula_new (finder->root, backbone->work.cancellable);
  for (guint i = finder->root->n_decided; i < propagator->n_decided; i++)
    {
      const PzVariable variable = propagator->trail[i];
      const PzLiteral literal = variable < propagator->area
                                    ? finder->formula->bulb[variable]
                                    : finder->formula->lit[variable - propagator->area];

      pz_sat_assume (finder->formula->sat,
                     propagator->truth[variable] == PZ_TRUTH_YES ? literal : -literal);
    }

  answer = pz_sat_solve (finder->formula->sat, &conflicts);
  backbone->work.left -=
      (allowed - conflicts) * CONFLICT_WORK + (gint64) propagator->area * CALL_WORK;
  if (answer == PZ_SAT_UNKNOWN)
    backbone->work.left = 0;
  if (answer != PZ_SAT_SATISFIED)
    return answer == PZ_SAT_REFUTED ? PZ_TRUTH_NO : PZ_TRUTH_OPEN;

  solution = pz_formula_read (finder->formula);
  pz_backbone_note_grid (backbone, solution);
  return PZ_TRUTH_YES;
}

static PzTruth
find (PzBackbone *backbone, gpointer data)
{
  Finder *finder = data;
  const guint mark = backbone->propagator->n_decided;
  PzTruth answer;

  if (!pz_akari_work_remains (&backbone->work))
    return PZ_TRUTH_OPEN;

  finder->dead_ends = 0;
  answer = descend (backbone, finder, 0);
  pz_propagator_undo (backbone->propagator, mark);
  backbone->work.left -= backbone->region->cells->len;
  return answer != PZ_TRUTH_OPEN ? answer : ask_solver (backbone, finder);
}

/* Follows the witness to its end, and then does without each of its bulbs, the last first. So the
 * questions are small, and no branch is entered that has no solution. */
static guint
count (PzBackbone *backbone, guint most, gpointer data)
{
  PzPropagator *propagator = backbone->propagator;
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (guint));
  guint counted = 1;

  for (guint i = 0; i < backbone->region->cells->len; i++)
    {
      const PzCell cell = pz_akari_region_cell (backbone->region, i);

      if (backbone->witness->cells[cell] == PZ_AKARI_BULB
          && pz_propagator_is_open (propagator, cell))
        {
          g_array_append_val (marks, propagator->n_decided);
          pz_propagator_choose (propagator, cell, TRUE);
        }
    }
  for (guint i = marks->len; i-- > 0;)
    {
      const guint mark = g_array_index (marks, guint, i);
      const PzVariable bulb = propagator->trail[mark];

      pz_propagator_undo (propagator, mark);
      if (counted < most && pz_propagator_choose (propagator, bulb, FALSE)
          && find (backbone, data) == PZ_TRUTH_YES)
        counted += count (backbone, most - counted, data);
      pz_propagator_undo (propagator, mark);
    }
  return counted;
}

PzAkariForced *
pz_akari_find_forced (const PzGrid *grid, const PzReport *report, const PzBudget *budget)
{
  static const PzBackboneMethod method = { .count = count, .find = find };
  const PzAkariWork work = { (gint64) WORK * budget->effort, budget->cancellable };
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) root = pz_propagator_new (layout);
  g_autoptr (PzPropagator) propagator = NULL;
  Finder finder = { root };
  PzAkariForced *forced;

  pz_propagator_probe (root, budget->cancellable);
  propagator = pz_propagator_copy (root);
  forced = pz_backbone_find (propagator, report, work, &method, &finder);
  g_clear_pointer (&finder.formula, pz_formula_free);
  return forced;
}
