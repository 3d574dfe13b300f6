#include "sat/minimiser.h"

#include "sat/core.h"
#include "sat/counter.h"

/* A smaller core makes a smaller counter, and all later cores easier. */
#define SHRINK_CONFLICTS 150
#define SHRINK_OVERHEAD 1

/* It costs one more if it has to be given up. */
typedef struct
{
  PzLiteral literal;
  const GArray *counter; /* which the literal keeps to @limit; NULL for one of the first costs */
  guint limit;
} Assumption;

struct PzMinimiser
{
  PzSat *sat;
  GArray *assumptions;
  GArray
      *later; /* Assumption: held back while the others still have cores, which are then disjoint */
  GPtrArray *counters;
  guint lower_bound;
};

PzMinimiser *
pz_minimiser_new (PzSat *sat, const GArray *costs)
{
  PzMinimiser *minimiser = g_new0 (PzMinimiser, 1);

  minimiser->sat = sat;
  minimiser->assumptions = g_array_new (FALSE, FALSE, sizeof (Assumption));
  minimiser->later = g_array_new (FALSE, FALSE, sizeof (Assumption));
  minimiser->counters = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint i = 0; i < costs->len; i++)
    {
      const Assumption assumption = { .literal = -g_array_index (costs, PzLiteral, i) };

      g_array_append_val (minimiser->assumptions, assumption);
    }
  return minimiser;
}

void
pz_minimiser_free (PzMinimiser *minimiser)
{
  g_array_unref (minimiser->assumptions);
  g_array_unref (minimiser->later);
  g_ptr_array_unref (minimiser->counters);
  g_free (minimiser);
}

static void
assume_at_most (PzMinimiser *minimiser, const GArray *counter, guint limit)
{
  const Assumption assumption = { pz_counter_at_most (counter, limit), counter, limit };

  if (assumption.literal != PZ_SAT_TRUE)
    g_array_append_val (minimiser->later, assumption);
}

/* One of the assumptions in @core must fail, so that one is paid for, and the new assumption is
 * that no second one does. The core lists them in the order of the assumptions. */
static void
give_up (PzMinimiser *minimiser, const GArray *core)
{
  g_autoptr (GArray) failures = pz_literals_new ();
  GArray *counter;
  guint kept = 0;

  for (guint i = 0; i < minimiser->assumptions->len; i++)
    {
      const Assumption assumption = g_array_index (minimiser->assumptions, Assumption, i);

      if (failures->len == core->len
          || assumption.literal != g_array_index (core, PzLiteral, failures->len))
        {
          g_array_index (minimiser->assumptions, Assumption, kept++) = assumption;
          continue;
        }
      pz_literals_add (failures, -assumption.literal);
      if (assumption.counter != NULL)
        assume_at_most (minimiser, assumption.counter, assumption.limit + 1);
    }
  g_array_set_size (minimiser->assumptions, kept);

  counter = pz_sat_add_counter (minimiser->sat, (PzLiteral *) failures->data, core->len, core->len);
  g_ptr_array_add (minimiser->counters, counter);
  assume_at_most (minimiser, counter, 1);
  minimiser->lower_bound++;
}

static PzSatAnswer
try_assumptions (PzMinimiser *minimiser, gint64 *conflicts)
{
  g_autoptr (GArray) core = pz_literals_new ();
  gint64 for_shrinking = SHRINK_CONFLICTS;
  PzSatAnswer answer;

  for (guint i = 0; i < minimiser->assumptions->len; i++)
    pz_literals_add (core, g_array_index (minimiser->assumptions, Assumption, i).literal);
  answer = pz_sat_find_core (minimiser->sat, core, conflicts);
  if (answer != PZ_SAT_REFUTED)
    return answer;

  pz_sat_shrink_core (minimiser->sat, core, SHRINK_OVERHEAD, &for_shrinking);
  *conflicts -= SHRINK_CONFLICTS - for_shrinking;
  give_up (minimiser, core);
  return answer;
}

gboolean
pz_minimiser_advance (PzMinimiser *minimiser, guint enough, gint64 *conflicts)
{
  while (*conflicts > 0 && minimiser->lower_bound < enough)
    if (try_assumptions (minimiser, conflicts) == PZ_SAT_SATISFIED)
      {
        if (minimiser->later->len == 0)
          return TRUE;
        g_array_append_vals (minimiser->assumptions, minimiser->later->data, minimiser->later->len);
        g_array_set_size (minimiser->later, 0);
      }
  return FALSE;
}

guint
pz_minimiser_lower_bound (const PzMinimiser *minimiser)
{
  return minimiser->lower_bound;
}
