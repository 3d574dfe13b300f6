#include "kinds/akari/par/twins.h"

static gboolean
is_open_beside_clue (const PzPartial *partial, PzCell cell)
{
  return pz_partial_is_open (partial, cell) && partial->layout->sides[cell].count > 0;
}

static gboolean
are_twins (const PzPartial *partial, guint run, guint other)
{
  const PzLayout *layout = partial->layout;
  const PzRun *line = &layout->runs->all[run];
  const PzRun *other_line = &layout->runs->all[other];

  if (line->length != other_line->length
      || !pz_partial_is_open (partial, pz_partial_run (partial, other)))
    return FALSE;

  for (guint i = 0; i < line->length; i++)
    {
      const PzCell cell = pz_run_cell (line, i);
      const PzCell image = pz_run_cell (other_line, i);

      if (pz_layout_crossing (layout, run, cell) != pz_layout_crossing (layout, other, image)
          || partial->truth[cell] != partial->truth[image] || is_open_beside_clue (partial, cell)
          || is_open_beside_clue (partial, image))
        return FALSE;
    }
  return TRUE;
}

gboolean
pz_partial_light_with_twins (PzPartial *partial, guint run)
{
  const PzLayout *layout = partial->layout;
  const guint spine = pz_layout_crossing (layout, run, layout->runs->all[run].first);
  const PzRun *line = &layout->runs->all[spine];
  guint twins[PZ_AKARI_MAX_SIDE];
  guint count = 0;

  /* Every twin crosses the same runs, so the first of those leads to them all. */
  for (guint i = 0; i < line->length; i++)
    {
      const guint other = pz_layout_crossing (layout, spine, pz_run_cell (line, i));

      if (other == run || are_twins (partial, run, other))
        twins[count++] = other;
    }
  for (guint i = 0; i < count; i++)
    pz_partial_choose (partial, pz_partial_run (partial, twins[i]), TRUE);
  return !partial->broken;
}
