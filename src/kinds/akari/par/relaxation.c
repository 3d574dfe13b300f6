#include "kinds/akari/par/relaxation.h"

#define GONE G_MAXUINT16

/* How much faster the variables move than the multipliers. */
#define VARIABLE_PACE 1.4F

/* The work of a side condition, and of starting a pass, in cells. */
#define CONDITION_SIZE 4
#define EMPTY_SIZE 10

G_STATIC_ASSERT (PZ_AKARI_MAX_SIDE *(PZ_AKARI_MAX_SIDE + 2) < GONE);

typedef struct
{
  const PzRelaxation *wider;
  const PzPropagator *propagator;
  PzRelaxation *narrower;
  guint16 *new_run; /* for each of the wider relaxation's: its index in the narrower, or GONE */
  guint16 *new_cell;
} Narrowing;

static PzRelaxation *
new_empty (guint most_runs, guint most_cells)
{
  PzRelaxation *relaxation = g_new0 (PzRelaxation, 1);

  relaxation->runs = g_new (PzRelaxationRun, most_runs);
  relaxation->cells = g_new (PzRelaxationCell, most_cells);
  relaxation->conditions = g_array_new (FALSE, FALSE, sizeof (PzCondition));
  return relaxation;
}

void
pz_relaxation_free (PzRelaxation *relaxation)
{
  g_free (relaxation->runs);
  g_free (relaxation->cells);
  g_array_unref (relaxation->conditions);
  g_free (relaxation);
}

guint
pz_relaxation_size (const PzRelaxation *relaxation)
{
  return EMPTY_SIZE + relaxation->n_runs + relaxation->n_cells
         + CONDITION_SIZE * relaxation->conditions->len;
}

/* Until set_steps(), each step counts the terms that its variable or constraint has. */
static guint16
keep_run (Narrowing *narrowing, PzRelaxationRun run)
{
  const PzPropagator *propagator = narrowing->propagator;
  const gboolean is_open =
      pz_propagator_is_open (propagator, pz_propagator_run (propagator, run.run));
  PzRelaxation *narrower = narrowing->narrower;

  if (!pz_propagator_run_has_choice (propagator, run.run))
    return GONE;

  run.least = is_open ? 0 : 1;
  run.lit = (PzEstimate){ .value = MAX (run.lit.value, run.least), .step = 1 };
  run.price.step = is_open ? 1 : 0;
  narrower->runs[narrower->n_runs] = run;
  return (guint16) narrower->n_runs++;
}

static void
count_terms (PzRelaxationRun *run, PzRelaxationCell *cell, gboolean is_open, gboolean is_needy)
{
  if (is_open)
    {
      run->price.step++;
      cell->bulb.step++;
    }
  if (is_needy)
    {
      run->lit.step++;
      cell->need.step++;
    }
}

static guint16
keep_cell (Narrowing *narrowing, const PzRelaxationCell *old)
{
  PzRelaxation *narrower = narrowing->narrower;
  PzRelaxationCell cell = { old->cell, narrowing->new_run[old->across],
                            narrowing->new_run[old->down] };
  const gboolean is_open = pz_propagator_is_open (narrowing->propagator, cell.cell);
  gboolean is_needy;

  if (cell.across == GONE || cell.down == GONE)
    return GONE;
  is_needy = narrower->runs[cell.across].least + narrower->runs[cell.down].least == 0;
  if (!is_open && !is_needy)
    return GONE;

  if (is_open)
    cell.bulb = (PzEstimate){ .value = old->bulb.value, .step = is_needy ? 1 : 0 };
  if (is_needy)
    cell.need = (PzEstimate){ .value = old->need.value, .step = is_open ? 1 : 0 };
  count_terms (&narrower->runs[cell.across], &cell, is_open, is_needy);
  count_terms (&narrower->runs[cell.down], &cell, is_open, is_needy);
  narrower->cells[narrower->n_cells] = cell;
  return (guint16) narrower->n_cells++;
}

static void
keep_condition (Narrowing *narrowing, const PzCondition *old)
{
  const PzPropagator *propagator = narrowing->propagator;
  PzCondition condition = { .total = old->total, .is_exact = old->is_exact, .force = old->force };

  for (guint i = 0; i < old->n_runs; i++)
    {
      const PzVariable variable =
          pz_propagator_run (propagator, narrowing->wider->runs[old->runs[i]].run);

      if (pz_propagator_is_open (propagator, variable))
        condition.runs[condition.n_runs++] = narrowing->new_run[old->runs[i]];
      condition.total -= propagator->truth[variable] == PZ_TRUTH_YES;
    }
  for (guint i = 0; i < old->n_cells; i++)
    {
      const PzVariable variable = narrowing->wider->cells[old->cells[i]].cell;

      if (pz_propagator_is_open (propagator, variable))
        condition.cells[condition.n_cells++] = narrowing->new_cell[old->cells[i]];
      condition.total += propagator->truth[variable] == PZ_TRUTH_YES;
    }

  condition.force.step = (float) (condition.n_runs + condition.n_cells);
  if (condition.force.step > 0
      && (condition.is_exact || (condition.total > 0 && condition.force.value > 0)))
    g_array_append_val (narrowing->narrower->conditions, condition);
}

static void
set_step (PzEstimate *estimate, float pace)
{
  if (estimate->step > 0)
    estimate->step = pace / estimate->step;
}

/* One over the number of terms is as long as a step may be (Pock and Chambolle, 2011). */
static void
set_steps (PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->conditions->len; i++)
    {
      PzCondition *condition = pz_relaxation_condition (relaxation, i);

      for (guint j = 0; j < condition->n_runs; j++)
        relaxation->runs[condition->runs[j]].lit.step++;
      for (guint j = 0; j < condition->n_cells; j++)
        relaxation->cells[condition->cells[j]].bulb.step++;
      set_step (&condition->force, 1 / VARIABLE_PACE);
    }
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      set_step (&relaxation->runs[i].lit, VARIABLE_PACE);
      set_step (&relaxation->runs[i].price, 1 / VARIABLE_PACE);
    }
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      set_step (&relaxation->cells[i].bulb, VARIABLE_PACE);
      set_step (&relaxation->cells[i].need, 1 / VARIABLE_PACE);
    }
}

PzRelaxation *
pz_relaxation_narrow (const PzRelaxation *wider, const PzPropagator *propagator)
{
  g_autofree guint16 *new_run = g_new (guint16, wider->n_runs);
  g_autofree guint16 *new_cell = g_new (guint16, wider->n_cells);
  Narrowing narrowing = { wider, propagator, new_empty (wider->n_runs, wider->n_cells), new_run,
                          new_cell };

  for (guint i = 0; i < wider->n_runs; i++)
    new_run[i] = keep_run (&narrowing, wider->runs[i]);
  for (guint i = 0; i < wider->n_cells; i++)
    new_cell[i] = keep_cell (&narrowing, &wider->cells[i]);
  for (guint i = 0; i < wider->conditions->len; i++)
    keep_condition (&narrowing, pz_relaxation_condition (wider, i));
  set_steps (narrowing.narrower);
  return narrowing.narrower;
}

static void
add_clue (PzRelaxation *relaxation, const PzPropagator *propagator, PzCell clue,
          const guint16 *index)
{
  const PzSides *sides = &propagator->layout->sides[clue];
  PzCondition condition = { .total = -pz_propagator_clue_lack (propagator, clue),
                            .is_exact = TRUE };

  for (guint i = 0; i < sides->count; i++)
    if (pz_propagator_is_open (propagator, sides->cells[i]))
      condition.cells[condition.n_cells++] = index[sides->cells[i]];
  g_array_append_val (relaxation->conditions, condition);
}

PzRelaxation *
pz_relaxation_new (const PzPropagator *propagator, const PzAkariRegion *region)
{
  const PzRuns *runs = propagator->layout->runs;
  g_autoptr (PzRelaxation) whole = new_empty (region->runs->len, region->cells->len);
  g_autofree guint16 *run_index = g_new (guint16, runs->count);
  g_autofree guint16 *cell_index = g_new (guint16, propagator->area);

  /* A good first guess: each run is half lit, and pays for half of its bulb. */
  for (guint i = 0; i < region->runs->len; i++)
    {
      const guint run = g_array_index (region->runs, guint, i);

      run_index[run] = (guint16) whole->n_runs;
      whole->runs[whole->n_runs++] = (PzRelaxationRun){
        .run = run, .is_across = run < runs->n_across, .lit.value = 0.5F, .price.value = 0.5F
      };
    }
  for (guint i = 0; i < region->cells->len; i++)
    {
      const PzCell cell = pz_akari_region_cell (region, i);

      if (!pz_propagator_run_has_choice (propagator, runs->across[cell])
          || !pz_propagator_run_has_choice (propagator, runs->down[cell]))
        continue;
      cell_index[cell] = (guint16) whole->n_cells;
      whole->cells[whole->n_cells++] =
          (PzRelaxationCell){ cell, run_index[runs->across[cell]], run_index[runs->down[cell]] };
    }
  for (guint i = 0; i < region->clues->len; i++)
    add_clue (whole, propagator, g_array_index (region->clues, PzCell, i), cell_index);
  return pz_relaxation_narrow (whole, propagator);
}
