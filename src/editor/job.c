#include "editor/job.h"

struct PzWorker
{
  PzWork work;
  gpointer input;
  GTask *task; /* which owns this */
  gpointer update;

  /* Alive for as long as the task is not cancelled. */
  PzJob *job;
  gpointer owner;
};

static void
release (gpointer data, GDestroyNotify free_data)
{
  if (data != NULL && free_data != NULL)
    free_data (data);
}

static void
free_worker (gpointer data)
{
  PzWorker *worker = data;

  release (worker->input, worker->work.free_input);
  release (worker->update, worker->work.free_update);
  g_free (worker);
}

static gboolean
is_wanted (GTask *task)
{
  return !g_cancellable_is_cancelled (g_task_get_cancellable (task))
         && !g_task_get_completed (task);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  PzWorker *worker = data;
  GError *error = NULL;
  gpointer result;

  if (g_task_return_error_if_cancelled (task))
    return;

  result = worker->work.run (worker->input, worker, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? worker->work.free_result : NULL);
}

static void
deliver_result (GObject *source, GAsyncResult *async_result, gpointer unused)
{
  GTask *task = G_TASK (async_result);
  const PzWorker *worker = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  gpointer result;

  if (!is_wanted (task))
    return;

  g_clear_object (&worker->job->cancellable);
  result = g_task_propagate_pointer (task, &error);
  worker->work.done (worker->owner, worker->input, result, error);
  release (result, worker->work.free_result);
}

void
pz_job_start (PzJob *job, const PzWork *work, gpointer input, gpointer owner)
{
  PzWorker *worker = g_new (PzWorker, 1);
  g_autoptr (GTask) task = NULL;

  pz_job_cancel (job);
  job->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, job->cancellable, deliver_result, NULL);
  *worker = (PzWorker){ .work = *work, .input = input, .task = task, .job = job, .owner = owner };
  g_task_set_task_data (task, worker, free_worker);
  g_task_run_in_thread (task, run_in_thread);
}

void
pz_job_cancel (PzJob *job)
{
  g_cancellable_cancel (job->cancellable);
  g_clear_object (&job->cancellable);
}

PzBudget
pz_worker_budget (const PzWorker *worker, guint effort)
{
  return (PzBudget){ .effort = effort, .cancellable = g_task_get_cancellable (worker->task) };
}

static gboolean
deliver_update (gpointer task)
{
  PzWorker *worker = g_task_get_task_data (task);
  gpointer update = g_atomic_pointer_exchange (&worker->update, NULL);

  if (is_wanted (task))
    worker->work.progress (worker->owner, update);
  release (update, worker->work.free_update);
  return G_SOURCE_REMOVE;
}

void
pz_worker_tell (PzWorker *worker, gpointer update)
{
  gpointer unread = g_atomic_pointer_exchange (&worker->update, update);
  g_autoptr (GSource) idle = NULL;

  if (unread != NULL)
    {
      release (unread, worker->work.free_update);
      return;
    }
  /* At idle priority, so that frequent updates cannot hold up drawing. */
  idle = g_idle_source_new ();
  g_source_set_callback (idle, deliver_update, g_object_ref (worker->task), g_object_unref);
  g_source_attach (idle, g_task_get_context (worker->task));
}

static void
tell_progress (guint done, guint total, gpointer worker)
{
  const PzProgress progress = { done, total };

  pz_worker_tell (worker, g_memdup2 (&progress, sizeof progress));
}

PzParallelOptions
pz_worker_parallel_options (PzWorker *worker)
{
  return (PzParallelOptions){ .cancellable = g_task_get_cancellable (worker->task),
                              .progress = tell_progress,
                              .progress_data = worker };
}
