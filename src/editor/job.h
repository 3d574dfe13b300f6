/* Background work of which only the latest counts: starting again cancels the run before, and
 * whatever that still returns is dropped. Nothing here ever waits for a worker. */
#pragma once

#include "core/budget.h"
#include "core/parallel.h"

/* The worker thread's end of a job. */
typedef struct PzWorker PzWorker;

/* A description of some work. Only @run and @done are required. */
typedef struct
{
  /* On a worker thread, so @input must be immutable or the worker's alone. */
  gpointer (*run) (gconstpointer input, PzWorker *worker, GError **error);

  /* On the starting thread, and never after a cancel. Their arguments are borrowed. */
  void (*progress) (gpointer owner, gconstpointer update);
  void (*done) (gpointer owner, gconstpointer input, gconstpointer result, const GError *error);

  GDestroyNotify free_input;
  GDestroyNotify free_update;
  GDestroyNotify free_result;
} PzWork;

/* A member of its owner, zeroed at first. The owner cancels it when it is disposed. */
typedef struct
{
  GCancellable *cancellable;
} PzJob;

/* Copies @work, and takes @input. */
void pz_job_start (PzJob *job, const PzWork *work, gpointer input, gpointer owner);
void pz_job_cancel (PzJob *job);

static inline gboolean
pz_job_is_running (const PzJob *job)
{
  return job->cancellable != NULL;
}

/* A budget that ends when the job is cancelled. */
PzBudget pz_worker_budget (const PzWorker *worker, guint effort);

/* Takes @update, from any thread. If it comes faster than it is read, only the latest arrives. */
void pz_worker_tell (PzWorker *worker, gpointer update);

typedef struct
{
  guint done;
  guint total;
} PzProgress;

/* A batch on every core that ends with the job. Its updates are PzProgress, for g_free(). */
PzParallelOptions pz_worker_parallel_options (PzWorker *worker);
