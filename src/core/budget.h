/* How long a search may go on. Budgets count nodes or conflicts, never seconds, so that a board
 * gets the same report on every machine. */
#pragma once

#include <gio/gio.h>

#define PZ_MAX_EFFORT 100

typedef struct PzReport PzReport;

/* Called on the searching thread with what is known so far. @partial lasts only for the call. */
typedef void (*PzProgressFunc) (const PzReport *partial, gpointer data);

typedef struct
{
  guint effort;              /* 1 to PZ_MAX_EFFORT; multiplies every counted limit */
  GCancellable *cancellable; /* may be NULL */
  PzProgressFunc progress;   /* may be NULL */
  gpointer progress_data;
} PzBudget;

#define PZ_DEFAULT_BUDGET (&(const PzBudget){ .effort = 1 })

static inline gboolean
pz_budget_is_cancelled (const PzBudget *budget)
{
  return g_cancellable_is_cancelled (budget->cancellable);
}

static inline void
pz_budget_tell (const PzBudget *budget, const PzReport *partial)
{
  if (budget->progress != NULL)
    budget->progress (partial, budget->progress_data);
}

/* @budget for a side question, whose progress is not the caller's. */
static inline PzBudget
pz_budget_silent (const PzBudget *budget)
{
  return (PzBudget){ .effort = budget->effort, .cancellable = budget->cancellable };
}
