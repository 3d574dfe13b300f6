#include "sat/sat.h"

#include <ccadical.h>
#include <stdlib.h>

/* What ccadical_solve() returns. */
#define SATISFIABLE 10
#define UNSATISFIABLE 20

struct PzSat
{
  CCaDiCaL *solver;
  GCancellable *cancellable;
  PzLiteral last_variable;
  gint64 learned; /* clauses, in the latest search */
};

/* Creating, configuring and releasing solvers touches CaDiCaL's shared state. Solving does not. */
G_LOCK_DEFINE_STATIC (cadical);

/* CADICAL_* environment variables change the defaults, so all that matters is set here. A version
 * ignores the options that it does not know. */
static const struct
{
  const char *name;
  int value;
} options[] = {
  { "quiet", 1 },        /* or it prints to standard output */
  { "factor", 0 },       /* or 3.x wants variables declared before use */
  { "reverse", 1 },      /* the oldest variables first */
  { "phase", 1 },        /* as true */
  { "lucky", 0 },        /* whole assignments, guessed before each search, never fit a puzzle */
  { "terminateint", 0 }, /* look at the cancellable at every chance */
  { "seed", 0 },
};

static int
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

/* The C interface does not tell the number of conflicts, but each one teaches a clause. */
static void
count_conflict (void *data, int *clause) /* NOLINT(readability-non-const-parameter) */
{
  PzSat *sat = data;

  sat->learned++;
}

PzSat *
pz_sat_new (GCancellable *cancellable)
{
  PzSat *sat = g_new0 (PzSat, 1);

  G_LOCK (cadical);
  sat->solver = ccadical_init ();
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    ccadical_set_option (sat->solver, options[i].name, options[i].value);
  G_UNLOCK (cadical);

  if (cancellable != NULL)
    ccadical_set_terminate (sat->solver, cancellable, is_cancelled);
  ccadical_set_learn (sat->solver, sat, G_MAXINT, count_conflict);
  sat->cancellable = cancellable;
  sat->last_variable = PZ_SAT_TRUE;
  ccadical_add (sat->solver, PZ_SAT_TRUE);
  ccadical_add (sat->solver, 0);
  return sat;
}

void
pz_sat_free (PzSat *sat)
{
  G_LOCK (cadical);
  ccadical_release (sat->solver);
  G_UNLOCK (cadical);
  g_free (sat);
}

PzLiteral
pz_sat_new_variable (PzSat *sat)
{
  return ++sat->last_variable;
}

GArray *
pz_literals_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PzLiteral));
}

void
pz_literals_add (GArray *literals, PzLiteral literal)
{
  g_array_append_val (literals, literal);
}

void
pz_sat_add_clause (PzSat *sat, const PzLiteral *literals, guint count)
{
  /* Nothing is solved after that, and a large formula takes a noticeable time to build. */
  if (g_cancellable_is_cancelled (sat->cancellable))
    return;
  for (guint i = 0; i < count; i++)
    if (literals[i] == PZ_SAT_TRUE)
      return;
  for (guint i = 0; i < count; i++)
    ccadical_add (sat->solver, literals[i]);
  ccadical_add (sat->solver, 0);
}

void
pz_sat_assume (PzSat *sat, PzLiteral literal)
{
  ccadical_assume (sat->solver, literal);
}

PzSatAnswer
pz_sat_solve (PzSat *sat, gint64 *conflicts)
{
  int answer = 0;

  sat->learned = 0;
  ccadical_limit (sat->solver, "conflicts", (int) CLAMP (*conflicts, 0, G_MAXINT));
  if (!g_cancellable_is_cancelled (sat->cancellable))
    answer = ccadical_solve (sat->solver);

  if (answer != SATISFIABLE && answer != UNSATISFIABLE)
    {
      *conflicts = 0;
      return PZ_SAT_UNKNOWN;
    }
  *conflicts -= MAX (sat->learned, 1);
  return answer == SATISFIABLE ? PZ_SAT_SATISFIED : PZ_SAT_REFUTED;
}

/* The value of a negative literal differs between versions, so only variables are asked for. */
gboolean
pz_sat_holds (const PzSat *sat, PzLiteral literal)
{
  return (ccadical_val (sat->solver, abs (literal)) > 0) == (literal > 0);
}

gboolean
pz_sat_failed (const PzSat *sat, PzLiteral assumption)
{
  return ccadical_failed (sat->solver, assumption) != 0;
}
