#include "kinds/akari/par/branching.h"

#include <math.h>

/* A run this near to lit or to dark is not worth branching on. */
#define NEARLY 0.02F

/* The product of how many rows and how many columns are dark, in a biclique worth branching on. */
#define LEAST_DARKNESS 1.5F

/* Estimates are rough, and may even fall. */
#define LEAST_RISE 0.01F

/* Rises of the estimate, each divided by how far the answer moved its run. */
typedef struct
{
  float sum;
  float count;
} Rises;

/* Indexed by whether the run was made lit. */
typedef Rises Record[2];

struct PzBranching
{
  guint area;
  Record overall;
  Record *of_run;
};

PzBranching *
pz_branching_new (const PzLayout *layout)
{
  PzBranching *branching = g_new (PzBranching, 1);

  *branching = (PzBranching){ .area = pz_grid_area (layout->grid),
                              .overall = { { 1, 1 }, { 1, 1 } },
                              .of_run = g_new0 (Record, layout->runs->count) };
  return branching;
}

void
pz_branching_free (PzBranching *branching)
{
  g_free (branching->of_run);
  g_free (branching);
}

/* The mean over all runs counts as one trial of this one. */
static float
expected_rise (const PzBranching *branching, guint run, gboolean lit)
{
  const Rises *own = &branching->of_run[run][lit];
  const Rises *overall = &branching->overall[lit];

  return (own->sum + overall->sum / overall->count) / (own->count + 1);
}

/* Picks a run that is undecided in the estimate, and whose darkness would light many others. */
static gboolean
ask_about_run (const PzBranching *branching, const PzRelaxation *relaxation,
               const PzPropagator *propagator, PzQuestion *question)
{
  g_autofree float *reach = g_new0 (float, relaxation->n_runs);
  float best = 0;

  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      const PzRelaxationCell *cell = &relaxation->cells[i];

      reach[cell->across] += 1 - relaxation->runs[cell->down].lit.value;
      reach[cell->down] += 1 - relaxation->runs[cell->across].lit.value;
    }
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      const guint run = relaxation->runs[i].run;
      const PzVariable variable = pz_propagator_run (propagator, run);
      const float lit = relaxation->runs[i].lit.value;
      const float dark = 1 - lit;
      const float rise =
          sqrtf (expected_rise (branching, run, FALSE) * expected_rise (branching, run, TRUE));
      const float score = reach[i] * lit * dark * dark * rise * sqrtf (rise);

      if (MIN (lit, dark) > NEARLY && score > best && pz_propagator_is_open (propagator, variable))
        {
          best = score;
          *question = (PzQuestion){ variable, lit };
        }
    }
  return best > 0;
}

/* Picks the open cell with the most of a bulb, and expects one there. */
static gboolean
ask_about_cell (const PzRelaxation *relaxation, PzQuestion *question)
{
  const PzRelaxationCell *best = NULL;

  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      const PzRelaxationCell *cell = &relaxation->cells[i];

      if (pz_iterate_is_free (&cell->bulb) && (best == NULL || cell->bulb.value > best->bulb.value))
        best = cell;
    }
  if (best == NULL)
    return FALSE;

  *question = (PzQuestion){ best->cell, 1 };
  return TRUE;
}

gboolean
pz_branching_ask (const PzBranching *branching, const PzRelaxation *relaxation,
                  const PzPropagator *propagator, PzQuestion *question)
{
  return ask_about_run (branching, relaxation, propagator, question)
         || ask_about_cell (relaxation, question);
}

const PzBiclique *
pz_branching_pick_biclique (const PzRelaxation *relaxation)
{
  const PzBiclique *best = NULL;
  float most = LEAST_DARKNESS;

  for (guint i = 0; i < relaxation->n_bicliques; i++)
    {
      const PzBiclique *biclique = &relaxation->bicliques[i];
      float dark[2] = { 0, 0 };

      for (guint j = biclique->first_row; j < biclique->end_vertex; j++)
        dark[j >= biclique->first_column] +=
            1 - relaxation->runs[relaxation->vertices[j].run].lit.value;
      if (dark[0] * dark[1] > most)
        {
          most = dark[0] * dark[1];
          best = biclique;
        }
    }
  return best;
}

static void
add_rise (Rises *rises, float rise)
{
  rises->sum += rise;
  rises->count++;
}

void
pz_branching_learn (PzBranching *branching, const PzQuestion *question, gboolean holds, float rise)
{
  float rate;

  if (question->variable < branching->area)
    return;

  rate = MAX (rise, LEAST_RISE) / (holds ? 1 - question->value : question->value);
  add_rise (&branching->of_run[question->variable - branching->area][holds], rate);
  add_rise (&branching->overall[holds], rate);
}
