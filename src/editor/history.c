#include "editor/history.h"

#include "formats/pack-size.h"

typedef struct
{
  PzPack *pack;
  guint selected_before;
  guint selected_after;
  gsize memory; /* about what it holds beyond the step before */
} Step;

struct PzHistory
{
  GArray *steps;
  guint present;
};

static void
clear_step (gpointer step)
{
  pz_pack_unref (((Step *) step)->pack);
}

static const Step *
present_step (const PzHistory *history)
{
  return &g_array_index (history->steps, Step, history->present);
}

PzHistory *
pz_history_new (const PzPack *pack)
{
  PzHistory *history = g_new0 (PzHistory, 1);
  const Step first = { .pack = pz_pack_ref (pack) };

  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (history->steps, clear_step);
  g_array_append_val (history->steps, first);
  return history;
}

void
pz_history_free (PzHistory *history)
{
  g_array_unref (history->steps);
  g_free (history);
}

const PzPack *
pz_history_present (const PzHistory *history)
{
  return present_step (history)->pack;
}

/* The boards that both packs have at their start or their end are shared. Others may be. */
static gsize
estimate_memory (const PzPack *pack, const PzPack *before)
{
  guint first = 0;
  guint end = pz_pack_size (pack);
  guint end_before = pz_pack_size (before);
  gsize memory = pz_pack_size (pack) * sizeof (gpointer);

  if (pack->members != before->members || g_strcmp0 (pack->title, before->title) != 0)
    memory += pz_pack_frame_size (pack);
  while (first < MIN (end, end_before)
         && pz_pack_board (pack, first) == pz_pack_board (before, first))
    first++;
  for (; first < MIN (end, end_before); end--, end_before--)
    if (pz_pack_board (pack, end - 1) != pz_pack_board (before, end_before - 1))
      break;
  for (guint i = first; i < end; i++)
    memory += sizeof (PzBoard) + pz_board_saved_size (pz_pack_board (pack, i))
              + 2 * sizeof (PzToken) * pz_grid_area (pz_pack_board (pack, i)->puzzle->grid);
  return memory;
}

/* The latest step can always be undone, whatever it holds. */
static void
forget_oldest_steps (PzHistory *history)
{
  guint oldest = history->steps->len - 1;
  gsize memory = 0;

  for (; oldest > 0; oldest--)
    {
      memory += g_array_index (history->steps, Step, oldest).memory;
      if (memory > PZ_HISTORY_MEMORY && oldest + 1 < history->steps->len)
        break;
    }
  g_array_remove_range (history->steps, 0, oldest);
}

void
pz_history_record (PzHistory *history, const PzPack *pack, guint before, guint after,
                   gboolean amend)
{
  Step step = { pz_pack_ref (pack), amend ? present_step (history)->selected_before : before,
                after };

  history->present -= amend;
  step.memory = estimate_memory (pack, pz_history_present (history));
  g_array_set_size (history->steps, history->present + 1);
  g_array_append_val (history->steps, step);
  forget_oldest_steps (history);
  history->present = history->steps->len - 1;
}

gboolean
pz_history_can_undo (const PzHistory *history)
{
  return history->present > 0;
}

gboolean
pz_history_can_redo (const PzHistory *history)
{
  return history->present + 1 < history->steps->len;
}

guint
pz_history_undo (PzHistory *history)
{
  const guint selected = present_step (history)->selected_before;

  history->present--;
  return selected;
}

guint
pz_history_redo (PzHistory *history)
{
  history->present++;
  return present_step (history)->selected_after;
}
