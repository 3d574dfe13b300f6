#include "editor/history.h"

/* Each step holds a pointer to every board, so a huge pack keeps fewer steps: 160 MB of them. */
#define MAX_BOARD_POINTERS 20000000

typedef struct
{
  PzPack *pack;
  guint selected_before;
  guint selected_after;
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

void
pz_history_record (PzHistory *history, const PzPack *pack, guint before, guint after,
                   gboolean amend)
{
  const Step step = { pz_pack_ref (pack), amend ? present_step (history)->selected_before : before,
                      after };

  g_array_set_size (history->steps, amend ? history->present : history->present + 1);
  g_array_append_val (history->steps, step);
  if (history->steps->len > MAX_BOARD_POINTERS / MAX (pz_pack_size (pack), 1))
    g_array_remove_index (history->steps, 0);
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
