/* The primal-dual hybrid gradient method, reflected and drawn back to an anchor (Halpern's
 * iteration). It needs no factorisation, and goes on from any estimate, such as a wider
 * relaxation's. */
#include "kinds/akari/par/pdhg.h"

#include <math.h>

/* What a new value is made of. */
typedef struct
{
  float ahead; /* the step, taken twice over */
  float anchor;
  float old;
} Blend;

static inline void
move (PzEstimate *estimate, float ahead, Blend blend)
{
  estimate->value =
      blend.ahead * ahead + blend.anchor * estimate->anchor + blend.old * estimate->value;
}

/* Twice the step down @slope that stops at zero: 2 max (0, value - fall) - value, unbranched. */
static inline float
look_ahead (const PzEstimate *estimate, float slope)
{
  const float fall = estimate->step * slope;

  return fabsf (estimate->value - fall) - fall;
}

static inline void
exert (PzRelaxation *relaxation, const PzCondition *condition)
{
  for (guint i = 0; i < condition->n_runs; i++)
    relaxation->runs[condition->runs[i]].pull += condition->force.value;
  for (guint i = 0; i < condition->n_cells; i++)
    relaxation->cells[condition->cells[i]].pull += condition->force.value;
}

static void
drop_anchors (PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      PzRelaxationRun *run = &relaxation->runs[i];

      run->lit.anchor = run->lit.value;
      run->price.anchor = run->price.value;
      run->pull = 0;
    }
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      PzRelaxationCell *cell = &relaxation->cells[i];

      cell->bulb.anchor = cell->bulb.value;
      cell->need.anchor = cell->need.value;
      cell->pull = 0;
      relaxation->runs[cell->across].pull += cell->need.value;
      relaxation->runs[cell->down].pull += cell->need.value;
    }
  for (guint i = 0; i < relaxation->conditions->len; i++)
    {
      PzCondition *condition = pz_relaxation_condition (relaxation, i);

      condition->force.anchor = condition->force.value;
      exert (relaxation, condition);
    }
}

static void
move_runs (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      PzRelaxationRun *run = &relaxation->runs[i];
      const float lit = run->lit.value + run->lit.step * (run->pull - run->price.value);

      /* Twice the lit, clamped from least to 1, less the old one. */
      run->ahead = fabsf (lit - run->least) - fabsf (lit - 1) + run->least + 1 - run->lit.value;
      move (&run->lit, run->ahead, blend);
      run->pull = 0;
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
          1 + cell->need.value + cell->pull - (across->price.value + down->price.value);
      const float bulb = look_ahead (&cell->bulb, cost);

      move (&cell->bulb, bulb, blend);
      move (&cell->need, look_ahead (&cell->need, across->ahead + down->ahead - 1 - bulb), blend);
      cell->ahead = bulb;
      cell->pull = 0;
      across->bulbs += bulb;
      down->bulbs += bulb;
      across->pull += cell->need.value;
      down->pull += cell->need.value;
    }
}

static void
move_prices (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      PzRelaxationRun *run = &relaxation->runs[i];

      move (&run->price, run->price.value + 2 * run->price.step * (run->ahead - run->bulbs), blend);
    }
}

static void
move_forces (PzRelaxation *relaxation, Blend blend)
{
  for (guint i = 0; i < relaxation->conditions->len; i++)
    {
      PzCondition *condition = pz_relaxation_condition (relaxation, i);
      PzEstimate *force = &condition->force;
      float slack = (float) -condition->total;

      for (guint j = 0; j < condition->n_runs; j++)
        slack += relaxation->runs[condition->runs[j]].ahead;
      for (guint j = 0; j < condition->n_cells; j++)
        slack -= relaxation->cells[condition->cells[j]].ahead;
      move (force,
            condition->is_exact ? force->value - 2 * force->step * slack
                                : look_ahead (force, slack),
            blend);
      exert (relaxation, condition);
    }
}

float
pz_pdhg_iterate (PzRelaxation *relaxation, guint passes)
{
  /* The last pass takes a plain step, which leaves every estimate within its limits. */
  const Blend plain = { .ahead = 0.5F, .old = 0.5F };
  float bulbs = 0;

  drop_anchors (relaxation);
  for (guint pass = 1; pass <= passes; pass++)
    {
      const float anchor = 1 / (float) (pass + 1);
      const Blend blend = pass < passes ? (Blend){ .ahead = 1 - anchor, .anchor = anchor } : plain;

      move_runs (relaxation, blend);
      move_cells (relaxation, blend);
      move_prices (relaxation, blend);
      move_forces (relaxation, blend);
    }

  for (guint i = 0; i < relaxation->n_cells; i++)
    bulbs += relaxation->cells[i].bulb.value;
  return bulbs;
}
