#include "kinds/akari/par/state-table.h"

#include <string.h>

/* The first slots, of three states each, make up a block, which is updated as a whole under a mask.
 * Its size is rounded up so that the compiler can use vector instructions. */
#define BLOCK_SLOTS 5
#define BLOCK_SIZE 256

/* The work of updating a block, of moving one, and of making the mask. */
#define BLOCK_WORK 7
#define MOVE_WORK 4
#define MASK_WORK 100

/* A part of the table with fewer slots than this is updated in no time. */
#define SLOTS_TO_CANCEL 10

#define NO_VARIABLE G_MAXUINT

typedef struct
{
  const PzStateTable *table;
  const PzStateSet *entries;
  PzStateSource one;
  PzStateSource other;
  guint8 mask[BLOCK_SIZE];
} Update;

static guint
count_states (const PzStateSet *set, guint slot)
{
  return (guint) __builtin_popcount (set->states[slot]);
}

static void
add_slot (PzStateTable *table, guint states)
{
  g_assert (table->n_slots < PZ_STATE_TABLE_MOST_SLOTS);
  table->variable[table->n_slots] = NO_VARIABLE;
  table->stride[table->n_slots] = table->size;
  table->all.states[table->n_slots++] = 1;
  table->size *= states;
}

PzStateTable *
pz_state_table_new (gssize size, GCancellable *cancellable)
{
  PzStateTable *table = g_new0 (PzStateTable, 1);

  /* Entries outside the mask read up to a block beyond either end. */
  guint8 *padded = size > 0 ? g_try_malloc0 (size + 2 * (gsize) BLOCK_SIZE) : NULL;

  table->costs = padded != NULL ? padded + BLOCK_SIZE : NULL;
  table->cancellable = cancellable;
  table->size = 1;
  while (table->n_slots < BLOCK_SLOTS)
    add_slot (table, 3);
  table->size = table->most_size = BLOCK_SIZE;
  return table;
}

void
pz_state_table_free (PzStateTable *table)
{
  if (table->costs != NULL)
    g_free (table->costs - BLOCK_SIZE);
  g_free (table);
}

guint
pz_state_table_find (const PzStateTable *table, guint variable)
{
  guint slot = 0;

  while (slot < table->n_slots && table->variable[slot] != variable)
    slot++;
  return slot;
}

guint
pz_state_table_add (PzStateTable *table, guint variable, guint states)
{
  const guint slot = states <= 3 ? pz_state_table_find (table, NO_VARIABLE) : table->n_slots;

  if (slot == table->n_slots)
    add_slot (table, states);
  table->variable[slot] = variable;
  table->all.states[slot] = (1U << states) - 1;
  table->most_size = MAX (table->most_size, table->size);
  return slot;
}

void
pz_state_table_remove (PzStateTable *table, guint slot)
{
  const guint states = count_states (&table->all, slot);
  const gssize stride = table->stride[slot];

  table->variable[slot] = NO_VARIABLE;
  table->all.states[slot] = 1;
  if (slot < BLOCK_SLOTS)
    return;

  table->size /= states;
  table->work += MOVE_WORK * (table->size - stride) / BLOCK_SIZE;
  for (gssize to = stride; to < table->size && table->costs != NULL; to += stride)
    memcpy (table->costs + to, table->costs + to * states, stride);
  for (table->n_slots--; slot < table->n_slots; slot++)
    {
      table->variable[slot] = table->variable[slot + 1];
      table->stride[slot] = table->stride[slot + 1] / states;
      table->all.states[slot] = table->all.states[slot + 1];
    }
}

static inline guint8
add_saturating (guint8 cost, guint8 extra)
{
  const guint8 most = (guint8) (PZ_STATE_TABLE_INFINITY - extra);

  return (guint8) (MIN (cost, most) + extra);
}

static void
update_block (const Update *update, guint8 *block)
{
  const guint8 *one = block + update->one.offset;
  const guint8 *other = block + update->other.offset;
  guint8 updated[BLOCK_SIZE];

  for (guint i = 0; i < BLOCK_SIZE; i++)
    {
      const guint8 a = add_saturating (one[i], update->one.extra);
      const guint8 b = add_saturating (other[i], update->other.extra);
      const guint8 least = MIN (a, b);

      updated[i] = (guint8) (block[i] ^ ((block[i] ^ least) & update->mask[i]));
    }
  memcpy (block, updated, BLOCK_SIZE);
}

/* Goes through the states of the first @n_slots. */
static void
update_blocks (const Update *update, guint n_slots, guint8 *first)
{
  const guint slot = n_slots - 1;

  if (n_slots == BLOCK_SLOTS)
    update_block (update, first);
  else if (n_slots < SLOTS_TO_CANCEL || !g_cancellable_is_cancelled (update->table->cancellable))
    for (guint state = 0; update->entries->states[slot] >> state != 0; state++)
      if (update->entries->states[slot] & (1U << state))
        update_blocks (update, slot, first + state * update->table->stride[slot]);
}

static void
make_mask (Update *update)
{
  update->mask[0] = G_MAXUINT8;
  for (guint slot = 0; slot < BLOCK_SLOTS; slot++)
    {
      const gssize stride = update->table->stride[slot];

      for (guint state = 3; state-- > 0;)
        if (update->entries->states[slot] & (1U << state))
          memmove (update->mask + state * stride, update->mask, stride);
        else
          memset (update->mask + state * stride, 0, stride);
    }
}

void
pz_state_table_update (PzStateTable *table, const PzStateSet *entries, PzStateSource one,
                       PzStateSource other)
{
  Update update = { table, entries, one, other };
  gint64 blocks = 1;

  for (guint slot = BLOCK_SLOTS; slot < table->n_slots; slot++)
    blocks *= count_states (entries, slot);
  table->work += MASK_WORK + BLOCK_WORK * blocks;
  if (table->costs == NULL)
    return;
  make_mask (&update);
  update_blocks (&update, table->n_slots, table->costs);
}
