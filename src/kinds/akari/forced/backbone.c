#include "kinds/akari/forced/backbone.h"

void
pz_akari_forced_free (PzAkariForced *forced)
{
  pz_grid_unref (forced->cells);
  g_free (forced);
}

/* The region's runs, and then its cells. */
static PzVariable
variable_at (const PzBackbone *backbone, guint index)
{
  const GArray *runs = backbone->region->runs;

  return index < runs->len
             ? pz_propagator_run (backbone->propagator, g_array_index (runs, guint, index))
             : pz_akari_region_cell (backbone->region, index - runs->len);
}

static guint
count_variables (const PzBackbone *backbone)
{
  return backbone->region->runs->len + backbone->region->cells->len;
}

void
pz_backbone_note (PzBackbone *backbone)
{
  for (guint i = 0; i < count_variables (backbone); i++)
    {
      const PzVariable variable = variable_at (backbone, i);
      const PzTruth truth = backbone->propagator->truth[variable];

      backbone->seen[variable] |= (guint8) (1 << truth);
      if (variable < backbone->propagator->area)
        backbone->witness->cells[variable] = truth == PZ_TRUTH_YES ? PZ_AKARI_BULB : PZ_AKARI_WHITE;
    }
  backbone->work.left -= count_variables (backbone);
}

static void
place_bulbs (PzPropagator *propagator, const PzAkariRegion *region, const PzGrid *solution)
{
  for (guint i = 0; i < region->cells->len; i++)
    if (solution->cells[pz_akari_region_cell (region, i)] == PZ_AKARI_BULB)
      pz_propagator_choose (propagator, pz_akari_region_cell (region, i), TRUE);
}

gboolean
pz_backbone_note_grid (PzBackbone *backbone, const PzGrid *solution)
{
  const guint mark = backbone->propagator->n_decided;
  gboolean agrees;

  place_bulbs (backbone->propagator, backbone->region, solution);
  agrees = !backbone->propagator->broken;
  if (agrees)
    pz_backbone_note (backbone);
  pz_propagator_undo (backbone->propagator, mark);
  return agrees;
}

/* Asks for the other value of each variable that has been seen with just one. FALSE if the work
 * runs out. */
static gboolean
question_variables (PzBackbone *backbone, const PzBackboneMethod *method, gpointer data)
{
  PzPropagator *propagator = backbone->propagator;

  for (guint i = method->asks_about_runs ? 0 : backbone->region->runs->len;
       i < count_variables (backbone); i++)
    {
      const PzVariable variable = variable_at (backbone, i);
      const gboolean wanted = !pz_backbone_has_seen (backbone, variable, PZ_TRUTH_YES);
      const guint mark = propagator->n_decided;
      PzTruth answer = PZ_TRUTH_NO;

      if (!pz_propagator_is_open (propagator, variable)
          || (!wanted && pz_backbone_has_seen (backbone, variable, PZ_TRUTH_NO)))
        continue;
      if (pz_propagator_choose (propagator, variable, wanted))
        answer = method->find (backbone, data);
      pz_propagator_undo (propagator, mark);

      if (answer == PZ_TRUTH_OPEN)
        return FALSE;
      if (answer == PZ_TRUTH_YES)
        continue;
      pz_propagator_choose (propagator, variable, !wanted);
      if (method->prepare != NULL)
        method->prepare (backbone, FALSE, data);
    }
  return TRUE;
}

static void
write_region (const PzBackbone *backbone, PzGrid *cells)
{
  for (guint i = 0; i < backbone->region->cells->len; i++)
    {
      const PzCell cell = pz_akari_region_cell (backbone->region, i);

      if (!pz_backbone_has_seen (backbone, cell, PZ_TRUTH_YES))
        cells->cells[cell] = PZ_AKARI_NO_BULB;
      else if (!pz_backbone_has_seen (backbone, cell, PZ_TRUTH_NO))
        cells->cells[cell] = PZ_AKARI_BULB;
    }
}

/* The count is a product over the regions. Where a region's is exact, every solution has been
 * seen. @counting is the work that is left for counts. */
static void
explore_region (PzBackbone *backbone, const PzBackboneMethod *method, gpointer data,
                PzAkariWork *counting, PzAkariForced *forced)
{
  const guint most = forced->count > 0 ? (PZ_AKARI_MOST_COUNTED - 1) / forced->count + 1 : 1;
  gboolean has_seen_all = FALSE;

  pz_backbone_note_grid (backbone, backbone->witness);
  if (method->prepare != NULL)
    method->prepare (backbone, TRUE, data);
  if (most > 1)
    {
      const PzAkariWork questioning = backbone->work;
      guint count;

      backbone->work = *counting;
      count = method->count (backbone, most, data);
      *counting = backbone->work;
      backbone->work = questioning;

      has_seen_all = count < most && pz_akari_work_remains (counting);
      forced->count =
          count >= most || has_seen_all ? MIN (forced->count * count, PZ_AKARI_MOST_COUNTED) : 0;
    }
  if (forced->cells != NULL && (has_seen_all || question_variables (backbone, method, data)))
    write_region (backbone, forced->cells);
  else
    g_clear_pointer (&forced->cells, pz_grid_unref);
}

static PzGrid *
read_decided (const PzPropagator *propagator)
{
  PzGrid *cells = pz_propagator_read (propagator);

  for (PzCell cell = 0; cell < propagator->area; cell++)
    if (cells->cells[cell] == PZ_AKARI_WHITE && !pz_propagator_is_open (propagator, cell))
      cells->cells[cell] = PZ_AKARI_NO_BULB;
  return cells;
}

static void
explore_regions (PzPropagator *propagator, const PzGrid *solution, PzAkariWork work,
                 const PzBackboneMethod *method, gpointer data, PzAkariForced *forced)
{
  g_autoptr (GPtrArray) regions = pz_akari_regions_find (propagator);
  g_autoptr (PzGrid) witness = pz_grid_copy (solution);
  g_autofree guint8 *seen = g_new0 (guint8, propagator->area + propagator->layout->runs->count);
  PzBackbone backbone = { propagator, NULL, witness, seen, work };
  const guint mark = propagator->n_decided;

  for (guint i = 0; i < regions->len && (forced->cells != NULL || forced->count > 0); i++)
    {
      for (guint other = 0; other < regions->len; other++)
        if (other != i)
          place_bulbs (propagator, g_ptr_array_index (regions, other), witness);
      backbone.region = g_ptr_array_index (regions, i);
      explore_region (&backbone, method, data, &work, forced);
      pz_propagator_undo (propagator, mark);
    }
}

PzAkariForced *
pz_backbone_find (PzPropagator *propagator, const PzReport *report, PzAkariWork work,
                  const PzBackboneMethod *method, gpointer data)
{
  PzAkariForced *forced = g_new0 (PzAkariForced, 1);

  if (report == NULL || report->solution == NULL)
    return forced;

  /* The check has proven that there is no other. */
  for (PzCell cell = 0; report->solutions == PZ_SOLUTIONS_ONE && cell < propagator->area; cell++)
    if (report->solution->cells[cell] == PZ_AKARI_BULB)
      pz_propagator_choose (propagator, cell, TRUE);

  *forced = (PzAkariForced){ read_decided (propagator), 1 };
  explore_regions (propagator, report->solution, work, method, data, forced);
  return forced;
}
