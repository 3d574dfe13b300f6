#include "kinds/akari/par/interchangeable.h"

static gboolean
is_open_beside_clue (const PzPropagator *propagator, PzCell cell)
{
  return pz_propagator_is_open (propagator, cell) && propagator->layout->sides[cell].count > 0;
}

static gboolean
are_interchangeable (const PzPropagator *propagator, guint run, guint other)
{
  const PzLayout *layout = propagator->layout;
  const PzRun *line = &layout->runs->all[run];
  const PzRun *other_line = &layout->runs->all[other];

  if (line->length != other_line->length
      || !pz_propagator_is_open (propagator, pz_propagator_run (propagator, other)))
    return FALSE;

  for (guint i = 0; i < line->length; i++)
    {
      const PzCell cell = pz_run_cell (line, i);
      const PzCell image = pz_run_cell (other_line, i);

      if (pz_layout_crossing (layout, run, cell) != pz_layout_crossing (layout, other, image)
          || propagator->truth[cell] != propagator->truth[image]
          || is_open_beside_clue (propagator, cell) || is_open_beside_clue (propagator, image))
        return FALSE;
    }
  return TRUE;
}

gboolean
pz_propagator_light_interchangeable (PzPropagator *propagator, guint run)
{
  const PzLayout *layout = propagator->layout;
  const guint spine = pz_layout_crossing (layout, run, layout->runs->all[run].first);
  const PzRun *line = &layout->runs->all[spine];
  guint runs_alike[PZ_AKARI_MAX_SIDE];
  guint count = 0;

  /* Interchangeable runs cross the same runs, so the first of those leads to them all. */
  for (guint i = 0; i < line->length; i++)
    {
      const guint other = pz_layout_crossing (layout, spine, pz_run_cell (line, i));

      if (other == run || are_interchangeable (propagator, run, other))
        runs_alike[count++] = other;
    }
  for (guint i = 0; i < count; i++)
    pz_propagator_choose (propagator, pz_propagator_run (propagator, runs_alike[i]), TRUE);
  return !propagator->broken;
}
