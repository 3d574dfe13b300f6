#include "core/rng.h"
#include "sat/core.h"
#include "sat/counter.h"
#include "sat/minimiser.h"

#define MOST 9

static gint64 plenty = G_MAXINT64;

static GArray *
new_variables (PzSat *sat, guint count)
{
  GArray *variables = pz_literals_new ();

  while (variables->len < count)
    pz_literals_add (variables, pz_sat_new_variable (sat));
  return variables;
}

static guint
count_bits (guint bits)
{
  return bits == 0 ? 0 : (bits & 1) + count_bits (bits >> 1);
}

/* Whether @condition can hold when the variables are set like @bits. */
static gboolean
allows (PzSat *sat, const GArray *variables, guint bits, PzLiteral condition)
{
  for (guint i = 0; i < variables->len; i++)
    pz_sat_assume (sat, g_array_index (variables, PzLiteral, i) * (bits >> i & 1 ? 1 : -1));
  pz_sat_assume (sat, condition);
  return pz_sat_solve (sat, &plenty) == PZ_SAT_SATISFIED;
}

static void
test_at_most_one (void)
{
  for (guint count = 0; count <= MOST; count++)
    {
      g_autoptr (PzSat) sat = pz_sat_new (NULL);
      g_autoptr (GArray) variables = new_variables (sat, count);
      const PzLiteral any = pz_sat_add_at_most_one (sat, (PzLiteral *) variables->data, count);

      for (guint bits = 0; bits < 1U << count; bits++)
        {
          g_assert_cmpint (allows (sat, variables, bits, any), ==, count_bits (bits) == 1);
          g_assert_cmpint (allows (sat, variables, bits, -any), ==, bits == 0);
        }
    }
}

static void
test_exactly (void)
{
  for (guint count = 0; count <= 4; count++)
    for (guint wanted = 0; wanted <= 4; wanted++)
      {
        g_autoptr (PzSat) sat = pz_sat_new (NULL);
        g_autoptr (GArray) variables = new_variables (sat, count);
        const PzLiteral condition = pz_sat_new_variable (sat);

        pz_sat_add_exactly (sat, condition, (PzLiteral *) variables->data, count, wanted);
        for (guint bits = 0; bits < 1U << count; bits++)
          {
            g_assert_cmpint (allows (sat, variables, bits, condition), ==,
                             count_bits (bits) == wanted);
            g_assert_true (allows (sat, variables, bits, -condition));
          }
      }
}

static void
test_counter (void)
{
  for (guint most = 0; most <= MOST; most++)
    {
      g_autoptr (PzSat) sat = pz_sat_new (NULL);
      g_autoptr (GArray) variables = new_variables (sat, MOST);
      g_autoptr (GArray) counter =
          pz_sat_add_counter (sat, (PzLiteral *) variables->data, MOST, most);

      for (guint limit = 0; limit <= most; limit++)
        for (guint bits = 0; bits < 1U << MOST; bits++)
          g_assert_cmpint (allows (sat, variables, bits, pz_counter_at_most (counter, limit)), ==,
                           count_bits (bits) <= limit);
    }
}

static void
test_core_is_minimal (void)
{
  g_autoptr (PzSat) sat = pz_sat_new (NULL);
  g_autoptr (GArray) core = new_variables (sat, MOST);
  g_autoptr (GArray) counter = pz_sat_add_counter (sat, (PzLiteral *) core->data, MOST, MOST);

  pz_sat_add_any (sat, pz_counter_at_most (counter, 3));
  pz_sat_shrink_core (sat, core, 1, &plenty);
  g_assert_cmpuint (core->len, ==, 4);
  g_assert_cmpint (pz_sat_find_core (sat, core, &plenty), ==, PZ_SAT_REFUTED);
}

static guint
smallest_cover (const guint *edges, guint count)
{
  guint smallest = MOST;

  for (guint bits = 0; bits < 1U << MOST; bits++)
    {
      guint covered = 0;

      while (covered < count && (edges[covered] & bits) != 0)
        covered++;
      if (covered == count)
        smallest = MIN (smallest, count_bits (bits));
    }
  return smallest;
}

static void
test_minimiser_finds_vertex_covers (void)
{
  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (PzSat) sat = pz_sat_new (NULL);
      g_autoptr (GArray) costs = new_variables (sat, MOST);
      g_autoptr (PzMinimiser) minimiser = pz_minimiser_new (sat, costs);
      const PzLiteral *vertices = (PzLiteral *) costs->data;
      PzRng rng = pz_rng_seeded (seed);
      guint edges[30];
      const guint count = seed % G_N_ELEMENTS (edges);
      guint chosen = 0;

      for (guint i = 0; i < count; i++)
        {
          const guint a = pz_rng_below (&rng, MOST);
          const guint b = pz_rng_below (&rng, MOST);

          edges[i] = 1U << a | 1U << b;
          pz_sat_add_any (sat, vertices[a], vertices[b]);
        }
      g_assert_true (pz_minimiser_advance (minimiser, G_MAXUINT, &plenty));
      for (guint i = 0; i < MOST; i++)
        chosen += pz_sat_holds (sat, vertices[i]);
      g_assert_cmpuint (chosen, ==, smallest_cover (edges, count));
      g_assert_cmpuint (pz_minimiser_lower_bound (minimiser), ==, chosen);
    }
}

/* One pigeon too many: easy to state, and slow to refute. */
static PzSat *
new_pigeonhole (GCancellable *cancellable)
{
  PzSat *sat = pz_sat_new (cancellable);
  PzLiteral in_hole[7][8];

  for (guint pigeon = 0; pigeon < 8; pigeon++)
    {
      g_autoptr (GArray) holes = new_variables (sat, 7);

      pz_sat_add_clause (sat, (PzLiteral *) holes->data, holes->len);
      for (guint hole = 0; hole < 7; hole++)
        in_hole[hole][pigeon] = g_array_index (holes, PzLiteral, hole);
    }
  for (guint hole = 0; hole < 7; hole++)
    pz_sat_add_at_most_one (sat, in_hole[hole], 8);
  return sat;
}

static void
test_conflicts_are_counted (void)
{
  g_autoptr (PzSat) sat = new_pigeonhole (NULL);
  gint64 conflicts = 10;

  g_assert_cmpint (pz_sat_solve (sat, &conflicts), ==, PZ_SAT_UNKNOWN);
  g_assert_cmpint (conflicts, ==, 0);

  conflicts = 1000000;
  g_assert_cmpint (pz_sat_solve (sat, &conflicts), ==, PZ_SAT_REFUTED);
  g_assert_cmpint (conflicts, <, 1000000 - 100);
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PzSat) sat = new_pigeonhole (cancellable);
  gint64 conflicts = 1000000;

  g_cancellable_cancel (cancellable);
  g_assert_cmpint (pz_sat_solve (sat, &conflicts), ==, PZ_SAT_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sat/at-most-one", test_at_most_one);
  g_test_add_func ("/sat/exactly", test_exactly);
  g_test_add_func ("/sat/counter", test_counter);
  g_test_add_func ("/sat/core-is-minimal", test_core_is_minimal);
  g_test_add_func ("/sat/minimiser-finds-vertex-covers", test_minimiser_finds_vertex_covers);
  g_test_add_func ("/sat/conflicts-are-counted", test_conflicts_are_counted);
  g_test_add_func ("/sat/cancelling", test_cancelling);
  return g_test_run ();
}
