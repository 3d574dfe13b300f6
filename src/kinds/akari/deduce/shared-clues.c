#include "kinds/akari/deduce/shared-clues.h"

#define MOST_SIDES (2 * PZ_AKARI_MAX_CLUE)
#define MOST_CHOICES 6 /* two bulbs on four sides */

/* A set of a pair's sides, one bit for each. */
typedef guint Sides;

typedef struct
{
  const PzPencilMarks *pencil;
  PzCell clues[2];
  Sides own[2];
  PzCell sides[MOST_SIDES];    /* the free sides of both, each once */
  Sides in_run[MOST_SIDES][2]; /* the sides in each one's two runs, itself included */
  guint n_sides;
  Sides ways[MOST_CHOICES * MOST_CHOICES]; /* where the bulbs can go */
  guint n_ways;
} Pair;

static guint
find_side (const Pair *pair, PzCell cell)
{
  guint side = 0;

  while (side < pair->n_sides && pair->sides[side] != cell)
    side++;
  return side;
}

static void
list_sides (Pair *pair)
{
  const PzPencilCell *cells = pair->pencil->cells;

  for (guint clue = 0; clue < 2; clue++)
    for (guint i = 0; i < cells[pair->clues[clue]].n_beside; i++)
      {
        const PzCell cell = cells[pair->clues[clue]].beside[i];
        const guint side = find_side (pair, cell);

        if (!pz_pencil_marks_is_open (pair->pencil, cell))
          continue;
        if (side == pair->n_sides)
          pair->sides[pair->n_sides++] = cell;
        pair->own[clue] |= 1U << side;
      }

  for (guint a = 0; a < pair->n_sides; a++)
    for (guint b = 0; b < pair->n_sides; b++)
      for (guint way = 0; way < 2; way++)
        if (cells[pair->sides[a]].runs[way] == cells[pair->sides[b]].runs[way])
          pair->in_run[a][way] |= 1U << b;
}

static gboolean
satisfies (const Pair *pair, guint clue, Sides bulbs)
{
  int count = 0;

  for (Sides left = bulbs & pair->own[clue]; left != 0; left &= left - 1)
    count++;
  return count == pair->pencil->cells[pair->clues[clue]].lacking;
}

static gboolean
clashes (const Pair *pair, Sides bulbs)
{
  for (guint side = 0; side < pair->n_sides; side++)
    if ((bulbs & (1U << side))
        && (bulbs & (pair->in_run[side][0] | pair->in_run[side][1])) != 1U << side)
      return TRUE;
  return FALSE;
}

/* The first clue's sides have the lowest bits, so the second's other sides count on from them. */
static void
list_ways (Pair *pair)
{
  for (Sides first = 0; first <= pair->own[0]; first++)
    if (satisfies (pair, 0, first))
      for (Sides bulbs = first; bulbs < 1U << pair->n_sides; bulbs += pair->own[0] + 1)
        if (satisfies (pair, 1, bulbs) && !clashes (pair, bulbs))
          pair->ways[pair->n_ways++] = bulbs;
}

static guint
count_ways_using (const Pair *pair, Sides sides)
{
  guint count = 0;

  for (guint i = 0; i < pair->n_ways; i++)
    count += (pair->ways[i] & sides) != 0;
  return count;
}

static void
conclude (const Pair *pair, PzCell cell, PzToken token, GArray *found)
{
  const PzDeduction deduction = { cell, token, pair->clues[0], pair->clues[1] };

  g_array_append_val (found, deduction);
}

static void
rule_out_rest (const Pair *pair, const PzAkariRun *run, GArray *found)
{
  for (PzCell cell = run->first; cell < run->end; cell += run->stride)
    if (pz_pencil_marks_is_open (pair->pencil, cell) && find_side (pair, cell) == pair->n_sides)
      conclude (pair, cell, PZ_AKARI_NO_BULB, found);
}

static void
examine_pair (const PzPencilMarks *pencil, PzCell first, PzCell second, GArray *found)
{
  Pair pair = { .pencil = pencil, .clues = { first, second } };

  list_sides (&pair);
  list_ways (&pair);
  for (guint side = 0; side < pair.n_sides; side++)
    {
      const guint uses = count_ways_using (&pair, 1U << side);

      if (uses == 0 || uses == pair.n_ways)
        conclude (&pair, pair.sides[side], uses > 0 ? PZ_AKARI_BULB : PZ_AKARI_NO_BULB, found);
      else
        for (guint way = 0; way < 2; way++)
          if (count_ways_using (&pair, pair.in_run[side][way]) == pair.n_ways)
            rule_out_rest (&pair, pencil->cells[pair.sides[side]].runs[way], found);
    }
}

/* Pairs @clue with the later clues along @run. @paired remembers whom each was last with. */
static void
examine_run (const PzPencilMarks *pencil, PzCell clue, const PzAkariRun *run, PzCell *paired,
             GArray *found)
{
  for (PzCell cell = run->first; cell < run->end; cell += run->stride)
    if (pz_pencil_marks_is_open (pencil, cell))
      for (guint i = 0; i < pencil->cells[cell].n_beside; i++)
        {
          const PzCell other = pencil->cells[cell].beside[i];

          if (other > clue && paired[other] != clue + 1)
            {
              paired[other] = clue + 1;
              examine_pair (pencil, clue, other, found);
            }
        }
}

void
pz_akari_find_shared_clues (PzPencilMarks *pencil, GArray *found)
{
  const guint area = pz_grid_area (pencil->position);
  g_autofree PzCell *paired = g_new0 (PzCell, area);

  for (PzCell clue = 0; clue < area; clue++)
    if (pz_pencil_marks_is_clue (pencil, clue))
      for (guint i = 0; i < pencil->cells[clue].n_beside; i++)
        {
          const PzCell side = pencil->cells[clue].beside[i];

          for (guint way = 0; way < 2 && pz_pencil_marks_is_open (pencil, side); way++)
            examine_run (pencil, clue, pencil->cells[side].runs[way], paired, found);
        }
}
