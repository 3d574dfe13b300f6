#include "kinds/akari/par/relaxation.h"

#define GONE G_MAXUINT16

/* How much faster the primal variables move than the dual ones. */
#define PRIMAL_WEIGHT 1.5F

/* A biclique is kept while each side has a dual above the first, and a vertex while its dual is
 * above the second. */
#define LEAST_SIDE_DUAL 0.03F
#define LEAST_VERTEX_DUAL 0.01F

/* The work of a clue, of a biclique, and of starting a pass, in cells. */
#define CLUE_SIZE 2
#define BICLIQUE_SIZE 3
#define EMPTY_SIZE 10

G_STATIC_ASSERT (PZ_AKARI_MAX_SIDE *(PZ_AKARI_MAX_SIDE + 2) < GONE);

typedef struct
{
  const PzRelaxation *wider;
  const PzPropagator *propagator;
  PzRelaxation *narrower;
  guint16 *new_run; /* for each of the wider relaxation's: its index in the narrower, or GONE */
  guint16 *new_cell;
  guint *new_vertex; /* likewise, or G_MAXUINT */
} Narrowing;

/* With room for as much as @sizes holds. */
static PzRelaxation *
new_empty (const PzRelaxation *sizes)
{
  PzRelaxation *relaxation = g_new0 (PzRelaxation, 1);

  relaxation->runs = g_new (PzRelaxationRun, sizes->n_runs);
  relaxation->cells = g_new (PzRelaxationCell, sizes->n_cells);
  relaxation->clues = g_new (PzRelaxationClue, sizes->n_clues);
  relaxation->bicliques = g_new (PzBiclique, sizes->n_bicliques);
  relaxation->vertices = g_new (PzBicliqueVertex, sizes->n_vertices);
  relaxation->edges = g_new (PzBicliqueEdge, sizes->n_edges);
  return relaxation;
}

void
pz_relaxation_free (PzRelaxation *relaxation)
{
  g_free (relaxation->runs);
  g_free (relaxation->cells);
  g_free (relaxation->clues);
  g_free (relaxation->bicliques);
  g_free (relaxation->vertices);
  g_free (relaxation->edges);
  g_free (relaxation);
}

guint
pz_relaxation_size (const PzRelaxation *relaxation)
{
  return EMPTY_SIZE + relaxation->n_runs + relaxation->n_cells + CLUE_SIZE * relaxation->n_clues
         + BICLIQUE_SIZE * relaxation->n_bicliques + relaxation->n_vertices / 2
         + relaxation->n_edges;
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
  run.lit = (PzIterate){ .value = MAX (run.lit.value, run.least), .step = 1 };
  run.dual.step = is_open ? 1 : 0;
  narrower->runs[narrower->n_runs] = run;
  return (guint16) narrower->n_runs++;
}

static void
count_terms (PzRelaxationRun *run, PzRelaxationCell *cell, gboolean is_open, gboolean may_be_dark)
{
  if (is_open)
    {
      run->dual.step++;
      cell->bulb.step++;
    }
  if (may_be_dark)
    {
      run->lit.step++;
      cell->cover_dual.step++;
    }
}

static guint16
keep_cell (Narrowing *narrowing, const PzRelaxationCell *old)
{
  PzRelaxation *narrower = narrowing->narrower;
  PzRelaxationCell cell = { old->cell, narrowing->new_run[old->across],
                            narrowing->new_run[old->down] };
  const gboolean is_open = pz_propagator_is_open (narrowing->propagator, cell.cell);
  gboolean may_be_dark;

  if (cell.across == GONE || cell.down == GONE)
    return GONE;
  may_be_dark = narrower->runs[cell.across].least + narrower->runs[cell.down].least == 0;
  if (!is_open && !may_be_dark)
    return GONE;

  if (is_open)
    cell.bulb = (PzIterate){ .value = old->bulb.value, .step = may_be_dark ? 1 : 0 };
  if (may_be_dark)
    cell.cover_dual = (PzIterate){ .value = old->cover_dual.value, .step = is_open ? 1 : 0 };
  count_terms (&narrower->runs[cell.across], &cell, is_open, may_be_dark);
  count_terms (&narrower->runs[cell.down], &cell, is_open, may_be_dark);
  narrower->cells[narrower->n_cells] = cell;
  return (guint16) narrower->n_cells++;
}

static void
keep_clue (Narrowing *narrowing, const PzRelaxationClue *old)
{
  PzRelaxation *narrower = narrowing->narrower;
  PzRelaxationClue clue = { .lack = old->lack, .dual.value = old->dual.value };

  for (guint i = 0; i < old->n_cells; i++)
    {
      const PzCell cell = narrowing->wider->cells[old->cells[i]].cell;

      clue.lack -= narrowing->propagator->truth[cell] == PZ_TRUTH_YES;
      if (!pz_propagator_is_open (narrowing->propagator, cell))
        continue;
      clue.cells[clue.n_cells++] = narrowing->new_cell[old->cells[i]];
      clue.dual.step++;
      narrower->cells[narrowing->new_cell[old->cells[i]]].bulb.step++;
    }
  if (clue.n_cells > 0)
    narrower->clues[narrower->n_clues++] = clue;
}

/* A new vertex is kept until it has been through a PDHG run. */
static gboolean
binds (const PzBicliqueVertex *vertex, float least_dual)
{
  return vertex->dual.value > least_dual || !pz_iterate_is_free (&vertex->dual);
}

/* Whether one of the vertices from @first to before @end binds, and may be dark. */
static gboolean
side_binds (const Narrowing *narrowing, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      const PzBicliqueVertex *vertex = &narrowing->wider->vertices[i];
      const guint run = narrowing->new_run[vertex->run];

      if (run != GONE && narrowing->narrower->runs[run].least == 0
          && binds (vertex, LEAST_SIDE_DUAL))
        return TRUE;
    }
  return FALSE;
}

/* Returns how many vertices the narrower relaxation then has. */
static guint
keep_side (Narrowing *narrowing, guint first, guint end)
{
  PzRelaxation *narrower = narrowing->narrower;

  for (guint i = first; i < end; i++)
    {
      const PzBicliqueVertex *old = &narrowing->wider->vertices[i];
      const guint run = narrowing->new_run[old->run];

      narrowing->new_vertex[i] = G_MAXUINT;
      if (run == GONE || !binds (old, LEAST_VERTEX_DUAL))
        continue;
      narrowing->new_vertex[i] = narrower->n_vertices;
      narrower->vertices[narrower->n_vertices++] =
          (PzBicliqueVertex){ run, { .value = old->dual.value, .step = 2 } };
      narrower->runs[run].lit.step++;
    }
  return narrower->n_vertices;
}

static void
keep_edge (Narrowing *narrowing, PzBicliqueEdge edge)
{
  PzRelaxation *narrower = narrowing->narrower;

  edge.cell = narrowing->new_cell[edge.cell];
  edge.row = narrowing->new_vertex[edge.row];
  edge.column = narrowing->new_vertex[edge.column];
  if (edge.cell == GONE || edge.row == G_MAXUINT || edge.column == G_MAXUINT
      || !pz_iterate_is_free (&narrower->cells[edge.cell].bulb))
    return;

  edge.row_part.step = edge.column_part.step = PRIMAL_WEIGHT / 2;
  edge.dual.step = 1 / PRIMAL_WEIGHT / 3;
  narrower->cells[edge.cell].bulb.step++;
  narrower->vertices[edge.row].dual.step++;
  narrower->vertices[edge.column].dual.step++;
  narrower->edges[narrower->n_edges++] = edge;
}

static void
keep_biclique (Narrowing *narrowing, const PzBiclique *old)
{
  PzRelaxation *narrower = narrowing->narrower;
  PzBiclique biclique = { .first_row = narrower->n_vertices, .first_edge = narrower->n_edges };

  if (!side_binds (narrowing, old->first_row, old->first_column)
      || !side_binds (narrowing, old->first_column, old->end_vertex))
    return;

  biclique.first_column = keep_side (narrowing, old->first_row, old->first_column);
  biclique.end_vertex = keep_side (narrowing, old->first_column, old->end_vertex);
  for (guint i = old->first_edge; i < old->end_edge; i++)
    keep_edge (narrowing, narrowing->wider->edges[i]);
  biclique.end_edge = narrower->n_edges;
  biclique.rows_lit.value = old->rows_lit.value;
  biclique.rows_lit.step = (float) (biclique.end_vertex - biclique.first_row);
  narrower->bicliques[narrower->n_bicliques++] = biclique;
}

static void
set_step (PzIterate *iterate, float weight)
{
  if (iterate->step > 0)
    iterate->step = weight / iterate->step;
}

/* One over the number of terms is as long as a step may be (Pock and Chambolle, 2011). */
static void
set_steps (PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      set_step (&relaxation->runs[i].lit, PRIMAL_WEIGHT);
      set_step (&relaxation->runs[i].dual, 1 / PRIMAL_WEIGHT);
    }
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      set_step (&relaxation->cells[i].bulb, PRIMAL_WEIGHT);
      set_step (&relaxation->cells[i].cover_dual, 1 / PRIMAL_WEIGHT);
    }
  for (guint i = 0; i < relaxation->n_clues; i++)
    set_step (&relaxation->clues[i].dual, 1 / PRIMAL_WEIGHT);
  for (guint i = 0; i < relaxation->n_bicliques; i++)
    set_step (&relaxation->bicliques[i].rows_lit, PRIMAL_WEIGHT);
  for (guint i = 0; i < relaxation->n_vertices; i++)
    set_step (&relaxation->vertices[i].dual, 1 / PRIMAL_WEIGHT);
}

PzRelaxation *
pz_relaxation_narrow (const PzRelaxation *wider, const PzPropagator *propagator)
{
  g_autofree guint16 *new_run = g_new (guint16, wider->n_runs);
  g_autofree guint16 *new_cell = g_new (guint16, wider->n_cells);
  g_autofree guint *new_vertex = g_new (guint, wider->n_vertices);
  Narrowing narrowing = { wider, propagator, new_empty (wider), new_run, new_cell, new_vertex };

  for (guint i = 0; i < wider->n_runs; i++)
    new_run[i] = keep_run (&narrowing, wider->runs[i]);
  for (guint i = 0; i < wider->n_cells; i++)
    new_cell[i] = keep_cell (&narrowing, &wider->cells[i]);
  for (guint i = 0; i < wider->n_clues; i++)
    keep_clue (&narrowing, &wider->clues[i]);
  for (guint i = 0; i < wider->n_bicliques; i++)
    keep_biclique (&narrowing, &wider->bicliques[i]);
  set_steps (narrowing.narrower);
  return narrowing.narrower;
}

static void
add_clue (PzRelaxation *relaxation, const PzPropagator *propagator, PzCell wall,
          const guint16 *index)
{
  const PzSides *sides = &propagator->layout->sides[wall];
  PzRelaxationClue clue = { .lack = pz_propagator_clue_lack (propagator, wall) };

  for (guint i = 0; i < sides->count; i++)
    if (pz_propagator_is_open (propagator, sides->cells[i]))
      clue.cells[clue.n_cells++] = index[sides->cells[i]];
  relaxation->clues[relaxation->n_clues++] = clue;
}

PzRelaxation *
pz_relaxation_new (const PzPropagator *propagator, const PzAkariRegion *region)
{
  const PzRuns *runs = propagator->layout->runs;
  g_autoptr (PzRelaxation) whole =
      new_empty (&(PzRelaxation){ region->runs->len, region->cells->len, region->clues->len });
  g_autofree guint16 *run_index = g_new (guint16, runs->count);
  g_autofree guint16 *cell_index = g_new (guint16, propagator->area);

  /* A good first guess: each run is half lit, and its dual is half of a bulb. */
  for (guint i = 0; i < region->runs->len; i++)
    {
      const guint run = g_array_index (region->runs, guint, i);

      run_index[run] = (guint16) whole->n_runs;
      whole->runs[whole->n_runs++] = (PzRelaxationRun){
        .run = run, .is_across = run < runs->n_across, .lit.value = 0.5F, .dual.value = 0.5F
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
