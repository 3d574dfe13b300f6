#include "kinds/akari/par/enumeration.h"
#include "kinds/akari/report.h"

#define MOST_OPEN_CELLS 32
#define MOST_NODES 200

typedef struct
{
  PzPropagator *propagator;
  PzCell open[MOST_OPEN_CELLS];
  guint n_open;
  guint nodes;
  PzGrid *cheapest;
  PzGrid *most_bulbs; /* of the others */
  guint fewest;
  guint most;
} Enumeration;

static gboolean
list_open_cells (Enumeration *enumeration)
{
  for (PzCell cell = 0; cell < enumeration->propagator->area; cell++)
    if (pz_propagator_is_open (enumeration->propagator, cell))
      {
        if (enumeration->n_open == MOST_OPEN_CELLS)
          return FALSE;
        enumeration->open[enumeration->n_open++] = cell;
      }
  return TRUE;
}

/* Takes @solution, which may be NULL. */
static void
keep_if_most_bulbs (Enumeration *enumeration, PzGrid *solution, guint bulbs)
{
  g_autoptr (PzGrid) taken = solution;

  if (taken != NULL && bulbs > enumeration->most)
    {
      pz_grid_replace (&enumeration->most_bulbs, taken);
      enumeration->most = bulbs;
    }
}

static void
count_solution (Enumeration *enumeration)
{
  const guint bulbs = enumeration->propagator->bulbs;

  if (bulbs < enumeration->fewest)
    {
      keep_if_most_bulbs (enumeration, enumeration->cheapest, enumeration->fewest);
      enumeration->cheapest = pz_propagator_read (enumeration->propagator);
      enumeration->fewest = bulbs;
    }
  else if (bulbs > enumeration->most)
    keep_if_most_bulbs (enumeration, pz_propagator_read (enumeration->propagator), bulbs);
}

/* Tries the open cells from @index on, with a bulb and without. */
static void
visit (Enumeration *enumeration, guint index)
{
  PzPropagator *propagator = enumeration->propagator;
  const guint mark = propagator->n_decided;

  while (index < enumeration->n_open
         && !pz_propagator_is_open (propagator, enumeration->open[index]))
    index++;
  if (index == enumeration->n_open)
    {
      count_solution (enumeration);
      return;
    }

  for (guint bulb = 0; bulb <= 1 && ++enumeration->nodes <= MOST_NODES; bulb++)
    {
      if (pz_propagator_choose (propagator, enumeration->open[index], bulb))
        visit (enumeration, index + 1);
      pz_propagator_undo (propagator, mark);
    }
}

gboolean
pz_enumerate_solutions (PzPropagator *propagator, PzReport *report)
{
  Enumeration enumeration = { .propagator = propagator, .fewest = G_MAXUINT };
  g_autoptr (PzGrid) cheapest = NULL;
  g_autoptr (PzGrid) most_bulbs = NULL;

  if (!list_open_cells (&enumeration))
    return FALSE;

  visit (&enumeration, 0);
  cheapest = enumeration.cheapest;
  most_bulbs = enumeration.most_bulbs;
  if (cheapest == NULL || enumeration.nodes > MOST_NODES)
    return FALSE;

  report->solutions = most_bulbs != NULL ? PZ_SOLUTIONS_MANY : PZ_SOLUTIONS_ONE;
  report->solution = g_steal_pointer (&cheapest);
  report->second_solution = g_steal_pointer (&most_bulbs);
  pz_akari_report_writable (report)->par_lower = pz_akari_report_writable (report)->par_upper =
      enumeration.fewest;
  return TRUE;
}
