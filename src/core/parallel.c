#include "core/parallel.h"

#include <locale.h>

/* How many results may pile up while a delivery is under way. */
#define LONGEST_QUEUE 1024

/* Only near the end can a heavy item leave the other jobs idle. Before that the items start in
 * order, so that their results flow. */
#define LAST_ITEMS_FOR_A_JOB 32

typedef struct
{
  gpointer result;
  guint turn; /* the index that starts in this one's place */
  int ready;  /* atomic */
} Slot;

/* Many items take microseconds, and waking a thread takes longer: so no job waits for a lock. */
typedef struct
{
  const PzParallelOptions *parallel;
  guint count;
  const PzParallelSteps *steps;
  gpointer data;
  locale_t locale;
  Slot *slots;

  guint started; /* these three are atomic */
  guint finished;
  guint told;

  GMutex delivery; /* held by the one job that delivers for all */
  guint taken;
} Map;

static int
heavier_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const Map *map = data;
  const guint first = map->steps->weigh (((const Slot *) a)->turn, map->data);
  const guint second = map->steps->weigh (((const Slot *) b)->turn, map->data);

  return (first < second) - (first > second);
}

static void
assign_turns (Map *map, guint jobs)
{
  const guint last = MIN (jobs * LAST_ITEMS_FOR_A_JOB, map->count);

  for (guint index = 0; index < map->count; index++)
    map->slots[index].turn = index;
  if (jobs > 1 && map->steps->weigh != NULL)
    g_qsort_with_data (&map->slots[map->count - last], (int) last, sizeof (Slot), heavier_first,
                       map);
}

static guint
count_untold (Map *map)
{
  const guint told = g_atomic_int_get (&map->told);

  return g_atomic_int_get (&map->finished) - told;
}

static void
deliver (Map *map)
{
  const guint finished = g_atomic_int_get (&map->finished);

  if (finished == (guint) g_atomic_int_get (&map->told))
    return;
  g_atomic_int_set (&map->told, finished);
  for (; map->taken < map->count && g_atomic_int_get (&map->slots[map->taken].ready); map->taken++)
    map->steps->take (map->taken, map->slots[map->taken].result, map->data);
  if (map->parallel->progress != NULL)
    map->parallel->progress (finished, map->count, map->parallel->progress_data);
}

/* Where another job is delivering, that one looks again when it is done. */
static gboolean
begin_delivery (Map *map)
{
  const guint untold = count_untold (map);

  if (untold <= LONGEST_QUEUE)
    return untold > 0 && g_mutex_trylock (&map->delivery);
  g_mutex_lock (&map->delivery);
  return TRUE;
}

static gpointer
run_job (gpointer data)
{
  Map *map = data;
  const PzBudget budget = { .effort = MAX (map->parallel->effort, 1),
                            .cancellable = map->parallel->cancellable };

  uselocale (map->locale);
  while (!pz_budget_is_cancelled (&budget))
    {
      const guint place = g_atomic_int_add (&map->started, 1);
      guint index;

      if (place >= map->count)
        break;
      index = map->slots[place].turn;
      map->slots[index].result = map->steps->work (index, &budget, map->data);
      g_atomic_int_set (&map->slots[index].ready, TRUE);
      g_atomic_int_inc (&map->finished);
      while (begin_delivery (map))
        {
          deliver (map);
          g_mutex_unlock (&map->delivery);
        }
    }
  return NULL;
}

/* The caller is a job itself, so the work gets done even where no thread can be had. */
static void
run_jobs (Map *map, guint jobs)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  while (threads->len + 1 < jobs)
    {
      /* A thread frees its name, and glibc then keeps handing it memory from the caller's heap. */
      GThread *thread = g_thread_try_new (NULL, run_job, map, NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  run_job (map);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));
}

gboolean
pz_parallel_map (const PzParallelOptions *parallel, guint count, const PzParallelSteps *steps,
                 gpointer data, GError **error)
{
  const guint jobs = MIN (parallel->jobs > 0 ? parallel->jobs : g_get_num_processors (), count);
  g_autofree Slot *slots = g_new0 (Slot, count);
  Map map = { parallel, count, steps, data, uselocale ((locale_t) 0), slots };

  assign_turns (&map, jobs);
  g_mutex_init (&map.delivery);
  run_jobs (&map, jobs);
  g_mutex_clear (&map.delivery);

  /* Cancelling can leave results behind an item that never started. */
  for (guint index = map.taken; index < count; index++)
    if (slots[index].ready)
      steps->take (index, slots[index].result, data);
  return !g_cancellable_set_error_if_cancelled (parallel->cancellable, error);
}
