/* Work on many boards at once. Whatever takes a batch blocks, fails with G_IO_ERROR_CANCELLED
 * once cancelled, and gives the same result for any number of jobs. */
#pragma once

#include "core/budget.h"

#define PZ_MAX_JOBS 1024

/* Called on any of the working threads, but never on two at once. */
typedef void (*PzCountFunc) (guint done, guint total, gpointer data);

/* All zeros is a batch with the defaults. */
typedef struct
{
  guint effort;              /* multiplies the budgets; 0 counts as 1 */
  guint jobs;                /* threads; 0 for one on each core */
  GCancellable *cancellable; /* may be NULL */
  PzCountFunc progress;      /* may be NULL */
  gpointer progress_data;
  gboolean skips_opt_in; /* nobody will see the warnings that are off by default */
} PzParallelOptions;

/* What is done with each item of a batch. */
typedef struct
{
  /* Runs on several threads at once, which have the caller's locale. */
  gpointer (*work) (guint index, const PzBudget *budget, gpointer data);

  /* Gets each result as soon as those before it are taken: in order, on any of the threads, never
   * at the same time as another or as the progress, and also when cancelled. */
  void (*take) (guint index, gpointer result, gpointer data);

  /* A guess at the work, in any unit, so that a slow item does not start last. May be NULL. */
  guint (*weigh) (guint index, gpointer data);
} PzParallelSteps;

/* Takes each index below @count through @steps. */
gboolean pz_parallel_map (const PzParallelOptions *parallel, guint count,
                          const PzParallelSteps *steps, gpointer data, GError **error);

/* @parallel for a side task, whose progress is not the caller's. */
static inline PzParallelOptions
pz_parallel_options_silent (const PzParallelOptions *parallel)
{
  return (PzParallelOptions){ parallel->effort, parallel->jobs, parallel->cancellable,
                              .skips_opt_in = parallel->skips_opt_in };
}
