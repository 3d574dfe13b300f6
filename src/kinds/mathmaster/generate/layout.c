#include "kinds/mathmaster/generate/layout.h"

#define MAX_SIDE 8
#define MIN_NUMBERS 3

#define TEMPLATE_TRIES 12
#define GROWTH_TRIES 8

/* How much of its lattice a dense layout takes. */
#define DENSE_PERCENT 80

/* The chance that a long equation has an operator on both sides. */
#define BALANCED_PERCENT 35

/* A way to grow a layout, one equation and its image at a time. */
typedef struct
{
  PzTurn symmetry;
  guint loop_weight;  /* how much likelier a slot is for each loop that it closes */
  guint trail_weight; /* and if it crosses the equation before it */
  guint stretch;      /* how many numbers wider than a square the lattice is, and lower */
} Template;

static const Template templates[] = {
  { PZ_TURN_NONE, 12, 1, 0 },     /* a cluster */
  { PZ_TURN_NONE, 3, 1, 0 },      /* branches */
  { PZ_TURN_NONE, 6, 20, 0 },     /* a trail of rings */
  { PZ_TURN_NONE, 6, 4, 1 },      /* a ladder */
  { PZ_TURN_HALF, 5, 1, 0 },      /* a pinwheel */
  { PZ_TURN_HALF, 5, 4, 1 },      /* a zigzag */
  { PZ_TURN_MIRROR, 5, 1, 0 },    /* a butterfly */
  { PZ_TURN_MIRROR, 5, 2, 1 },    /* a bridge */
  { PZ_TURN_TRANSPOSE, 5, 1, 0 }, /* a kite */
};

/* Where an equation lies on the lattice. */
typedef struct
{
  guint down;  /* 0 or 1 */
  guint line;  /* its row, or if it runs down, its column */
  guint start; /* along that line */
  guint numbers;
} Slot;

typedef struct
{
  guint lines[2];           /* how many rows and columns the lattice has */
  guint taken[2][MAX_SIDE]; /* for each row and column, a bit for each number of its equations */
  Slot slots[MAX_SIDE * MAX_SIDE];
  guint n_slots;
  guint crossings;
} Layout;

static guint
bits_of (Slot slot)
{
  return ((1U << slot.numbers) - 1) << slot.start;
}

static gboolean
is_free (const Layout *layout, Slot slot)
{
  return (layout->taken[slot.down][slot.line] & bits_of (slot)) == 0;
}

static gboolean
cross (Slot a, Slot b)
{
  return a.down != b.down && (bits_of (a) >> b.line & 1) && (bits_of (b) >> a.line & 1);
}

static guint
count_crossings (const Layout *layout, Slot slot)
{
  guint crossings = 0;

  for (guint i = 0; i < slot.numbers; i++)
    crossings += layout->taken[!slot.down][slot.start + i] >> slot.line & 1;
  return crossings;
}

static Slot
image_of (const Layout *layout, Slot slot, PzTurn symmetry)
{
  /* What reverses a row reverses the order of the columns. */
  const PzTurn reverses[] = { PZ_TURN_MIRROR, PZ_TURN_FLIP };

  if (symmetry & PZ_TURN_TRANSPOSE)
    slot.down = !slot.down;
  if (symmetry & reverses[slot.down])
    slot.start = layout->lines[!slot.down] - slot.start - slot.numbers;
  if (symmetry & reverses[!slot.down])
    slot.line = layout->lines[slot.down] - 1 - slot.line;
  return slot;
}

static gboolean
share_a_line (Slot a, Slot b)
{
  return a.down == b.down && a.line == b.line;
}

/* How likely @slot is to come next; 0 if it cannot. It must join what is there, and keep a number
 * of its own, so that it can be filled in. */
static guint
weigh (const Layout *layout, const Template *template, Slot slot, guint wanted)
{
  const Slot image = image_of (layout, slot, template->symmetry);
  const gboolean is_own_image = share_a_line (slot, image) && slot.start == image.start;
  const guint crossings = count_crossings (layout, slot);
  guint weight = 1;

  if (!is_free (layout, slot) || crossings + cross (slot, image) >= slot.numbers)
    return 0;
  if (!is_own_image
      && (layout->n_slots + 2 > wanted
          || (share_a_line (slot, image) && (bits_of (slot) & bits_of (image)) != 0)))
    return 0;
  if (layout->n_slots == 0)
    return is_own_image || cross (slot, image);
  if (crossings == 0)
    return 0;

  for (guint loop = 1; loop < MIN (crossings, MIN_NUMBERS); loop++)
    weight *= template->loop_weight;
  return cross (slot, layout->slots[layout->n_slots - 1]) ? weight * template->trail_weight
                                                          : weight;
}

static void
add_slot (Layout *layout, Slot slot)
{
  if (!is_free (layout, slot))
    return;
  layout->crossings += count_crossings (layout, slot);
  layout->taken[slot.down][slot.line] |= bits_of (slot);
  layout->slots[layout->n_slots++] = slot;
}

/* Adds an equation of so many numbers, and its image. FALSE if there is no room. */
static gboolean
grow (Layout *layout, const Template *template, guint numbers, guint wanted, PzRng *rng)
{
  Slot chosen = { 0 };
  guint total = 0;

  for (guint down = 0; down <= 1; down++)
    for (guint line = 0; line < layout->lines[down]; line++)
      for (guint start = 0; start + numbers <= layout->lines[!down]; start++)
        {
          const Slot slot = { down, line, start, numbers };
          const guint weight = weigh (layout, template, slot, wanted);

          total += weight;
          if (weight > 0 && pz_rng_below (rng, total) < weight)
            chosen = slot;
        }
  if (total == 0)
    return FALSE;

  add_slot (layout, chosen);
  add_slot (layout, image_of (layout, chosen, template->symmetry));
  return TRUE;
}

/* The first line that has a number, and the one after the last, among the rows or the columns. */
static void
find_extent (const Layout *layout, guint down, guint *first, guint *end)
{
  guint used = 0;

  for (guint i = 0; i < layout->n_slots; i++)
    used |=
        layout->slots[i].down == down ? 1U << layout->slots[i].line : bits_of (layout->slots[i]);
  *first = (guint) g_bit_nth_lsf (used, -1);
  *end = g_bit_storage (used);
}

static gboolean
is_dense (const Layout *layout)
{
  guint numbers = 0;

  for (guint down = 0; down <= 1; down++)
    {
      guint first;
      guint end;

      find_extent (layout, down, &first, &end);
      if (end - first < layout->lines[down])
        return FALSE;
    }
  for (guint i = 0; i < layout->n_slots; i++)
    numbers += layout->slots[i].numbers;
  return (numbers - layout->crossings) * 100 >= DENSE_PERCENT * layout->lines[0] * layout->lines[1];
}

static gboolean
has_tail (const Layout *layout)
{
  for (guint i = 0; i < layout->n_slots; i++)
    {
      Slot operands = layout->slots[i];

      operands.numbers--;
      if (count_crossings (layout, layout->slots[i]) == 1
          && count_crossings (layout, operands) == 1)
        return TRUE;
    }
  return FALSE;
}

/* What a limit takes from one side, the other gets. */
static void
fit_lines (guint lines[2], const guint most[2])
{
  const guint area = lines[0] * lines[1];

  for (guint down = 0; down <= 1; down++)
    if (most[down] > 0 && lines[down] > most[down])
      {
        lines[down] = most[down];
        lines[!down] = MIN ((area + most[down] - 1) / most[down], most[!down]);
      }
}

static gboolean
grow_to_plan (Layout *layout, const Template *template, const PzMathLayoutPlan *plan, PzRng *rng)
{
  const guint stretch = plan->dense ? 0 : template->stretch;

  *layout = (Layout){ .lines = { plan->side - stretch, plan->side + stretch } };
  fit_lines (layout->lines, plan->most_lines);
  if ((template->symmetry & PZ_TURN_TRANSPOSE) && layout->lines[0] != layout->lines[1])
    return FALSE;

  while (layout->n_slots < plan->equations)
    {
      const guint numbers =
          pz_rng_chance (rng, plan->long_percent) ? plan->most_numbers : MIN_NUMBERS;
      const guint otherwise = MIN_NUMBERS + plan->most_numbers - numbers;

      if (!grow (layout, template, numbers, plan->equations, rng)
          && !grow (layout, template, otherwise, plan->equations, rng))
        return FALSE;
    }
  /* A tree has one crossing fewer than equations, and each further one closes a loop. */
  return layout->crossings + 1 >= layout->n_slots + plan->loops
         && (!plan->dense || is_dense (layout)) && (!plan->tail || has_tail (layout));
}

static PzGrid *
draw (const Layout *layout, PzRng *rng)
{
  guint first[2];
  guint end[2];
  PzGrid *grid;

  for (guint down = 0; down <= 1; down++)
    find_extent (layout, down, &first[down], &end[down]);
  grid = pz_grid_new (2 * (end[1] - first[1]) - 1, 2 * (end[0] - first[0]) - 1);

  for (guint i = 0; i < layout->n_slots; i++)
    {
      const Slot slot = layout->slots[i];
      const guint length = 2 * slot.numbers - 1;
      const gboolean balanced = slot.numbers > MIN_NUMBERS && pz_rng_chance (rng, BALANCED_PERCENT);
      const guint equals = balanced ? length / 2 : length - 2;
      const guint line = 2 * (slot.line - first[slot.down]);
      const guint start = 2 * (slot.start - first[!slot.down]);

      for (guint place = 0; place < length; place++)
        {
          const PzCell cell = slot.down ? pz_grid_cell (grid, start + place, line)
                                        : pz_grid_cell (grid, line, start + place);

          grid->cells[cell] = place == equals ? PZ_MATH_EQUALS : PZ_MATH_BLANK;
        }
    }
  return grid;
}

PzGrid *
pz_math_lay_out (const PzMathLayoutPlan *plan, PzRng *rng)
{
  g_return_val_if_fail (plan->side < MAX_SIDE, NULL);

  for (guint i = 0; i < TEMPLATE_TRIES; i++)
    {
      const Template *template = &templates[pz_rng_below (rng, G_N_ELEMENTS (templates))];
      Layout layout;

      for (guint j = 0; j < GROWTH_TRIES; j++)
        if (grow_to_plan (&layout, template, plan, rng))
          return draw (&layout, rng);
    }
  return NULL;
}
