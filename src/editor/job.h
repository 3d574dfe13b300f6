/* Background work of which only the latest counts: starting again cancels the run before, and
 * whatever that still returns is dropped. Nothing here ever waits for a worker. */
#pragma once

#include "core/budget.h"

/* The worker thread's end of a job. */
typedef struct PzWorker PzWorker;

/* A description of some work. Only @run and @done are required. */
typedef struct
{
  /* On a worker thread, so @input must be immutable or the worker's alone. */
  gpointer (*run) (gconstpointer input, PzWorker *worker, GError **error);

  /* On the starting thread, and never after a cancel. Their arguments are borrowed. */
  void (*progress) (gpointer owner, gconstpointer news);
  void (*done) (gpointer owner, gconstpointer input, gconstpointer result, const GError *error);

  GDestroyNotify free_input;
  GDestroyNotify free_news;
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

/* Takes @news, from any thread. If it comes faster than it is heard, only the latest arrives. */
void pz_worker_tell (PzWorker *worker, gpointer news);
