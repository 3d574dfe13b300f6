/* The primal-dual hybrid gradient method, reflected and drawn back to an anchor (Halpern's
 * iteration). It needs no factorisation, and goes on from any iterate, such as a wider
 * relaxation's. */
#include "kinds/akari/par/pdhg.h"

#include <math.h>

/* What a new value is made of. */
typedef struct
{
  float reflected; /* the step, taken twice over */
  float anchor;
  float old;
} Blend;

static inline void
move (PzIterate *iterate, float reflected, Blend blend)
{
  iterate->value =
      blend.reflected * reflected + blend.anchor * iterate->anchor + blend.old * iterate->value;
}

/* Twice the step down @slope that stops at zero: 2 max (0, value - fall) - value, unbranched. */
static inline float
reflect (const PzIterate *iterate, float slope)
{
  const float fall = iterate->step * slope;

  return fabsf (iterate->value - fall) - fall;
}

static inline void
add_clue_dual (PzRelaxation *relaxation, const PzRelaxationClue *clue)
{
  for (guint i = 0; i < clue->n_cells; i++)
    relaxation->cells[clue->cells[i]].dual_sum += clue->dual.value;
}

static void
set_biclique_anchors (PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->n_bicliques; i++)
    relaxation->bicliques[i].rows_lit.anchor = relaxation->bicliques[i].rows_lit.value;
  for (guint i = 0; i < relaxation->n_vertices; i++)
    {
      PzBicliqueVertex *vertex = &relaxation->vertices[i];

      vertex->dual.anchor = vertex->dual.value;
      relaxation->runs[vertex->run].dual_sum += vertex->dual.value;
    }
  for (guint i = 0; i < relaxation->n_edges; i++)
    {
      PzBicliqueEdge *edge = &relaxation->edges[i];

      edge->row_part.anchor = edge->row_part.value;
      edge->column_part.anchor = edge->column_part.value;
      edge->dual.anchor = edge->dual.value;
      relaxation->cells[edge->cell].dual_sum += edge->dual.value;
    }
}

static void
set_anchors (PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      PzRelaxationRun *run = &relaxation->runs[i];

      run->lit.anchor = run->lit.value;
      run->dual.anchor = run->dual.value;
      run->dual_sum = 0;
    }
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      PzRelaxationCell *cell = &relaxation->cells[i];

      cell->bulb.anchor = cell->bulb.value;
      cell->cover_dual.anchor = cell->cover_dual.value;
      cell->dual_sum = 0;
      relaxation->runs[cell->across].dual_sum += cell->cover_dual.value;
      relaxation->runs[cell->down].dual_sum += cell->cover_dual.value;
    }
  for (guint i = 0; i < relaxation->n_clues; i++)
    {
      relaxation->clues[i].dual.anchor = relaxation->clues[i].dual.value;
      add_clue_dual (relaxation, &relaxation->clues[i]);
    }
  set_biclique_anchors (relaxation);
}

static void
move_runs (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      PzRelaxationRun *run = &relaxation->runs[i];
      const float lit = run->lit.value + run->lit.step * (run->dual_sum - run->dual.value);

      /* Twice the lit, clamped from least to 1, less the old one. */
      run->reflected = fabsf (lit - run->least) - fabsf (lit - 1) + run->least + 1 - run->lit.value;
      move (&run->lit, run->reflected, blend);
      run->dual_sum = 0;
      run->bulbs = 0;
    }
}

static void
move_cells (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      PzRelaxationCell *cell = &relaxation->cells[i];
      PzRelaxationRun *across = &relaxation->runs[cell->across];
      PzRelaxationRun *down = &relaxation->runs[cell->down];
      const float cost =
          1 + cell->cover_dual.value + cell->dual_sum - (across->dual.value + down->dual.value);
      const float bulb = reflect (&cell->bulb, cost);

      move (&cell->bulb, bulb, blend);
      move (&cell->cover_dual,
            reflect (&cell->cover_dual, across->reflected + down->reflected - 1 - bulb), blend);
      cell->reflected = bulb;
      cell->dual_sum = 0;
      across->bulbs += bulb;
      down->bulbs += bulb;
      across->dual_sum += cell->cover_dual.value;
      down->dual_sum += cell->cover_dual.value;
    }
}

static void
move_run_duals (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      PzRelaxationRun *run = &relaxation->runs[i];

      move (&run->dual, run->dual.value + 2 * run->dual.step * (run->reflected - run->bulbs),
            blend);
    }
}

static void
move_clue_duals (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->n_clues; i++)
    {
      PzRelaxationClue *clue = &relaxation->clues[i];
      float excess = (float) -clue->lack;

      for (guint j = 0; j < clue->n_cells; j++)
        excess += relaxation->cells[clue->cells[j]].reflected;
      move (&clue->dual, clue->dual.value + 2 * clue->dual.step * excess, blend);
      add_clue_dual (relaxation, clue);
    }
}

static void
move_edges (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->n_edges; i++)
    {
      PzBicliqueEdge *edge = &relaxation->edges[i];
      PzRelaxationCell *cell = &relaxation->cells[edge->cell];
      PzBicliqueVertex *row = &relaxation->vertices[edge->row];
      PzBicliqueVertex *column = &relaxation->vertices[edge->column];
      const float row_part = reflect (&edge->row_part, row->dual.value - edge->dual.value);
      const float column_part = reflect (&edge->column_part, column->dual.value - edge->dual.value);

      move (&edge->row_part, row_part, blend);
      move (&edge->column_part, column_part, blend);
      move (&edge->dual, reflect (&edge->dual, row_part + column_part - cell->reflected), blend);
      row->parts += row_part;
      column->parts += column_part;
      cell->dual_sum += edge->dual.value;
    }
}

static void
move_biclique (PzRelaxation *relaxation, PzBiclique *biclique, Blend blend)
{
  float slope = 0;
  float rows_lit;

  for (guint i = biclique->first_row; i < biclique->end_vertex; i++)
    slope += (i < biclique->first_column ? 1.0F : -1.0F) * relaxation->vertices[i].dual.value;
  rows_lit = biclique->rows_lit.value - 2 * biclique->rows_lit.step * slope;
  move (&biclique->rows_lit, rows_lit, blend);

  for (guint i = biclique->first_row; i < biclique->end_vertex; i++)
    {
      PzBicliqueVertex *vertex = &relaxation->vertices[i];
      PzRelaxationRun *run = &relaxation->runs[vertex->run];
      const float least = i < biclique->first_column ? rows_lit : 1 - rows_lit;

      move (&vertex->dual, reflect (&vertex->dual, run->reflected - vertex->parts - least), blend);
      vertex->parts = 0;
      run->dual_sum += vertex->dual.value;
    }
}

float
pz_pdhg_iterate (PzRelaxation *relaxation, guint passes)
{
  /* The last pass takes a plain step, which leaves every estimate within its limits. */
  const Blend plain = { .reflected = 0.5F, .old = 0.5F };
  float bulbs = 0;

  set_anchors (relaxation);
  for (guint pass = 1; pass <= passes; pass++)
    {
      const float anchor = 1 / (float) (pass + 1);
      const Blend blend =
          pass < passes ? (Blend){ .reflected = 1 - anchor, .anchor = anchor } : plain;

      move_runs (relaxation, blend);
      move_cells (relaxation, blend);
      move_run_duals (relaxation, blend);
      move_clue_duals (relaxation, blend);
      move_edges (relaxation, blend);
      for (guint i = 0; i < relaxation->n_bicliques; i++)
        move_biclique (relaxation, &relaxation->bicliques[i], blend);
    }

  for (guint i = 0; i < relaxation->n_cells; i++)
    bulbs += relaxation->cells[i].bulb.value;
  return bulbs;
}
