#include "core/batch.h"

#include <locale.h>

/* How many results may pile up while a delivery is under way. */
#define LONGEST_QUEUE 1024

typedef struct
{
  gpointer result;
  gboolean ready;
} Slot;

typedef struct
{
  const PzBatch *batch;
  guint count;
  PzWorkFunc work;
  PzTakeFunc take;
  gpointer data;
  locale_t locale;

  GMutex lock; /* guards the rest */
  GCond caught_up;
  Slot *slots;
  guint started;
  guint finished;
  guint told;
  guint taken;
  gboolean delivering;
} Map;

/* One thread at a time delivers for all, with the lock open, so that the others work on. */
static void
deliver (Map *map)
{
  map->delivering = TRUE;
  while (map->told < map->finished)
    {
      const guint first = map->taken;

      map->told = map->finished;
      g_cond_broadcast (&map->caught_up);
      while (map->taken < map->count && map->slots[map->taken].ready)
        map->taken++;

      g_mutex_unlock (&map->lock);
      for (guint index = first; index < map->taken; index++)
        map->take (index, map->slots[index].result, map->data);
      if (map->batch->progress != NULL)
        map->batch->progress (map->told, map->count, map->batch->progress_data);
      g_mutex_lock (&map->lock);
    }
  map->delivering = FALSE;
}

static gpointer
run_job (gpointer data)
{
  Map *map = data;
  const PzBudget budget = { .effort = MAX (map->batch->effort, 1),
                            .cancellable = map->batch->cancellable };

  uselocale (map->locale);
  g_mutex_lock (&map->lock);
  while (map->started < map->count && !pz_budget_is_cancelled (&budget))
    {
      const guint index = map->started++;
      gpointer result;

      g_mutex_unlock (&map->lock);
      result = map->work (index, &budget, map->data);
      g_mutex_lock (&map->lock);

      map->slots[index] = (Slot){ result, TRUE };
      map->finished++;
      if (!map->delivering)
        deliver (map);
      while (map->finished - map->told > LONGEST_QUEUE)
        g_cond_wait (&map->caught_up, &map->lock);
    }
  g_mutex_unlock (&map->lock);
  return NULL;
}

gboolean
pz_batch_map (const PzBatch *batch, guint count, PzWorkFunc work, PzTakeFunc take, gpointer data,
              GError **error)
{
  const guint jobs = MIN (batch->jobs > 0 ? batch->jobs : g_get_num_processors (), count);
  g_autofree Slot *slots = g_new0 (Slot, count);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Map map = { batch, count, work, take, data, uselocale ((locale_t) 0), .slots = slots };

  g_mutex_init (&map.lock);
  g_cond_init (&map.caught_up);
  /* The caller is a job itself, so the work gets done even where no thread can be had. */
  while (threads->len + 1 < jobs)
    {
      GThread *thread = g_thread_try_new ("batch", run_job, &map, NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  run_job (&map);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));
  g_cond_clear (&map.caught_up);
  g_mutex_clear (&map.lock);
  return !g_cancellable_set_error_if_cancelled (batch->cancellable, error);
}
