#include "kinds/akari/par/census.h"

#define MOST_OPEN_CELLS 32
#define MOST_NODES 200

typedef struct
{
  PzPartial *partial;
  PzCell open[MOST_OPEN_CELLS];
  guint n_open;
  guint nodes;
  PzGrid *cheapest;
  PzGrid *dearest; /* of the others */
  guint fewest;
  guint most;
} Census;

static gboolean
list_open_cells (Census *census)
{
  for (PzCell cell = 0; cell < census->partial->area; cell++)
    if (pz_partial_is_open (census->partial, cell))
      {
        if (census->n_open == MOST_OPEN_CELLS)
          return FALSE;
        census->open[census->n_open++] = cell;
      }
  return TRUE;
}

/* Takes @solution, which may be NULL. */
static void
keep_if_dearest (Census *census, PzGrid *solution, guint bulbs)
{
  g_autoptr (PzGrid) taken = solution;

  if (taken != NULL && bulbs > census->most)
    {
      pz_grid_replace (&census->dearest, taken);
      census->most = bulbs;
    }
}

static void
count_solution (Census *census)
{
  const guint bulbs = census->partial->bulbs;

  if (bulbs < census->fewest)
    {
      keep_if_dearest (census, census->cheapest, census->fewest);
      census->cheapest = pz_partial_read (census->partial);
      census->fewest = bulbs;
    }
  else if (bulbs > census->most)
    keep_if_dearest (census, pz_partial_read (census->partial), bulbs);
}

/* Tries the open cells from @index on, with a bulb and without. */
static void
visit (Census *census, guint index)
{
  PzPartial *partial = census->partial;
  const guint mark = partial->n_decided;

  while (index < census->n_open && !pz_partial_is_open (partial, census->open[index]))
    index++;
  if (index == census->n_open)
    {
      count_solution (census);
      return;
    }

  for (guint bulb = 0; bulb <= 1 && ++census->nodes <= MOST_NODES; bulb++)
    {
      if (pz_partial_choose (partial, census->open[index], bulb))
        visit (census, index + 1);
      pz_partial_undo (partial, mark);
    }
}

gboolean
pz_census_take (PzPartial *partial, PzReport *report)
{
  Census census = { .partial = partial, .fewest = G_MAXUINT };
  g_autoptr (PzGrid) cheapest = NULL;
  g_autoptr (PzGrid) dearest = NULL;

  if (!list_open_cells (&census))
    return FALSE;

  visit (&census, 0);
  cheapest = census.cheapest;
  dearest = census.dearest;
  if (cheapest == NULL || census.nodes > MOST_NODES)
    return FALSE;

  report->solutions = dearest != NULL ? PZ_SOLUTIONS_MANY : PZ_SOLUTIONS_ONE;
  report->solution = g_steal_pointer (&cheapest);
  report->second_solution = g_steal_pointer (&dearest);
  report->par_lower = report->par_upper = census.fewest;
  return TRUE;
}
