#include "kinds/akari/par/programme.h"

#define GONE G_MAXUINT16

/* How much faster the variables move than the multipliers. */
#define VARIABLE_PACE 1.4F

/* The work of a side condition, and of starting a pass, in cells. */
#define CONDITION_SIZE 4
#define EMPTY_SIZE 10

G_STATIC_ASSERT (PZ_AKARI_MAX_SIDE *(PZ_AKARI_MAX_SIDE + 2) < GONE);

typedef struct
{
  const PzProgramme *wider;
  const PzPartial *partial;
  PzProgramme *narrower;
  guint16 *new_run; /* for each of the wider programme's: its index in the narrower, or GONE */
  guint16 *new_cell;
} Narrowing;

static PzProgramme *
new_empty (guint most_runs, guint most_cells)
{
  PzProgramme *programme = g_new0 (PzProgramme, 1);

  programme->runs = g_new (PzProgrammeRun, most_runs);
  programme->cells = g_new (PzProgrammeCell, most_cells);
  programme->conditions = g_array_new (FALSE, FALSE, sizeof (PzCondition));
  return programme;
}

void
pz_programme_free (PzProgramme *programme)
{
  g_free (programme->runs);
  g_free (programme->cells);
  g_array_unref (programme->conditions);
  g_free (programme);
}

guint
pz_programme_size (const PzProgramme *programme)
{
  return EMPTY_SIZE + programme->n_runs + programme->n_cells
         + CONDITION_SIZE * programme->conditions->len;
}

/* Until set_steps(), each step counts the terms that its variable or constraint has. */
static guint16
keep_run (Narrowing *narrowing, PzProgrammeRun run)
{
  const PzPartial *partial = narrowing->partial;
  const gboolean is_open = pz_partial_is_open (partial, pz_partial_run (partial, run.run));
  PzProgramme *narrower = narrowing->narrower;

  if (!pz_partial_run_has_choice (partial, run.run))
    return GONE;

  run.least = is_open ? 0 : 1;
  run.lit = (PzEstimate){ .value = MAX (run.lit.value, run.least), .step = 1 };
  run.price.step = is_open ? 1 : 0;
  narrower->runs[narrower->n_runs] = run;
  return (guint16) narrower->n_runs++;
}

static void
count_terms (PzProgrammeRun *run, PzProgrammeCell *cell, gboolean is_open, gboolean is_needy)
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
keep_cell (Narrowing *narrowing, const PzProgrammeCell *old)
{
  PzProgramme *narrower = narrowing->narrower;
  PzProgrammeCell cell = { old->cell, narrowing->new_run[old->across],
                           narrowing->new_run[old->down] };
  const gboolean is_open = pz_partial_is_open (narrowing->partial, cell.cell);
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
  const PzPartial *partial = narrowing->partial;
  PzCondition condition = { .total = old->total, .is_exact = old->is_exact, .force = old->force };

  for (guint i = 0; i < old->n_runs; i++)
    {
      const PzClaim claim = pz_partial_run (partial, narrowing->wider->runs[old->runs[i]].run);

      if (pz_partial_is_open (partial, claim))
        condition.runs[condition.n_runs++] = narrowing->new_run[old->runs[i]];
      condition.total -= partial->truth[claim] == PZ_TRUTH_YES;
    }
  for (guint i = 0; i < old->n_cells; i++)
    {
      const PzClaim claim = narrowing->wider->cells[old->cells[i]].cell;

      if (pz_partial_is_open (partial, claim))
        condition.cells[condition.n_cells++] = narrowing->new_cell[old->cells[i]];
      condition.total += partial->truth[claim] == PZ_TRUTH_YES;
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
set_steps (PzProgramme *programme)
{
  for (guint i = 0; i < programme->conditions->len; i++)
    {
      PzCondition *condition = pz_programme_condition (programme, i);

      for (guint j = 0; j < condition->n_runs; j++)
        programme->runs[condition->runs[j]].lit.step++;
      for (guint j = 0; j < condition->n_cells; j++)
        programme->cells[condition->cells[j]].bulb.step++;
      set_step (&condition->force, 1 / VARIABLE_PACE);
    }
  for (guint i = 0; i < programme->n_runs; i++)
    {
      set_step (&programme->runs[i].lit, VARIABLE_PACE);
      set_step (&programme->runs[i].price, 1 / VARIABLE_PACE);
    }
  for (guint i = 0; i < programme->n_cells; i++)
    {
      set_step (&programme->cells[i].bulb, VARIABLE_PACE);
      set_step (&programme->cells[i].need, 1 / VARIABLE_PACE);
    }
}

PzProgramme *
pz_programme_narrow (const PzProgramme *wider, const PzPartial *partial)
{
  g_autofree guint16 *new_run = g_new (guint16, wider->n_runs);
  g_autofree guint16 *new_cell = g_new (guint16, wider->n_cells);
  Narrowing narrowing = { wider, partial, new_empty (wider->n_runs, wider->n_cells), new_run,
                          new_cell };

  for (guint i = 0; i < wider->n_runs; i++)
    new_run[i] = keep_run (&narrowing, wider->runs[i]);
  for (guint i = 0; i < wider->n_cells; i++)
    new_cell[i] = keep_cell (&narrowing, &wider->cells[i]);
  for (guint i = 0; i < wider->conditions->len; i++)
    keep_condition (&narrowing, pz_programme_condition (wider, i));
  set_steps (narrowing.narrower);
  return narrowing.narrower;
}

static void
add_clue (PzProgramme *programme, const PzPartial *partial, PzCell clue, const guint16 *index)
{
  const PzSides *sides = &partial->layout->sides[clue];
  PzCondition condition = { .total = -pz_partial_clue_lack (partial, clue), .is_exact = TRUE };

  for (guint i = 0; i < sides->count; i++)
    if (pz_partial_is_open (partial, sides->cells[i]))
      condition.cells[condition.n_cells++] = index[sides->cells[i]];
  g_array_append_val (programme->conditions, condition);
}

PzProgramme *
pz_programme_new (const PzPartial *partial, const PzRegion *region)
{
  const PzRuns *runs = partial->layout->runs;
  g_autoptr (PzProgramme) whole = new_empty (region->runs->len, region->cells->len);
  g_autofree guint16 *run_index = g_new (guint16, runs->count);
  g_autofree guint16 *cell_index = g_new (guint16, partial->area);

  /* A good first guess: each run is half lit, and pays for half of its bulb. */
  for (guint i = 0; i < region->runs->len; i++)
    {
      const guint run = g_array_index (region->runs, guint, i);

      run_index[run] = (guint16) whole->n_runs;
      whole->runs[whole->n_runs++] = (PzProgrammeRun){
        .run = run, .is_across = run < runs->n_across, .lit.value = 0.5F, .price.value = 0.5F
      };
    }
  for (guint i = 0; i < region->cells->len; i++)
    {
      const PzCell cell = pz_region_cell (region, i);

      if (!pz_partial_run_has_choice (partial, runs->across[cell])
          || !pz_partial_run_has_choice (partial, runs->down[cell]))
        continue;
      cell_index[cell] = (guint16) whole->n_cells;
      whole->cells[whole->n_cells++] =
          (PzProgrammeCell){ cell, run_index[runs->across[cell]], run_index[runs->down[cell]] };
    }
  for (guint i = 0; i < region->clues->len; i++)
    add_clue (whole, partial, g_array_index (region->clues, PzCell, i), cell_index);
  return pz_programme_narrow (whole, partial);
}
