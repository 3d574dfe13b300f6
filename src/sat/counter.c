#include "sat/counter.h"

/* Up to here, a clause for each pair is smaller than a split. */
#define MOST_PAIRED 4

PzLiteral
pz_sat_add_at_most_one (PzSat *sat, const PzLiteral *literals, guint count)
{
  PzLiteral parts[MOST_PAIRED + 1];
  const guint n_parts = MIN (count, MOST_PAIRED);
  PzLiteral any;

  if (count <= 1)
    return count == 1 ? literals[0] : PZ_SAT_FALSE;

  for (guint i = 0; i < n_parts; i++)
    {
      const guint start = count * i / n_parts;

      parts[i] = pz_sat_add_at_most_one (sat, literals + start, count * (i + 1) / n_parts - start);
    }

  any = pz_sat_new_variable (sat);
  for (guint i = 0; i < n_parts; i++)
    {
      pz_sat_add_any (sat, -parts[i], any);
      for (guint j = 0; j < i; j++)
        pz_sat_add_any (sat, -parts[i], -parts[j]);
    }
  parts[n_parts] = -any;
  pz_sat_add_clause (sat, parts, n_parts + 1);
  return any;
}

/* If @condition holds, every @size of @literals include one that is true, or with a @sign of -1,
 * one that is false. */
static void
add_subset_clauses (PzSat *sat, PzLiteral condition, const PzLiteral *literals, guint count,
                    guint size, int sign)
{
  g_autofree PzLiteral *clause = g_new (PzLiteral, count + 1);

  for (guint subset = 0; subset < 1U << count; subset++)
    {
      guint length = 0;

      for (guint i = 0; i < count; i++)
        if (subset >> i & 1)
          clause[length++] = sign * literals[i];
      clause[length] = -condition;
      if (length == size)
        pz_sat_add_clause (sat, clause, length + 1);
    }
}

void
pz_sat_add_exactly (PzSat *sat, PzLiteral condition, const PzLiteral *literals, guint count,
                    guint wanted)
{
  if (wanted > count)
    {
      pz_sat_add_any (sat, -condition);
      return;
    }
  add_subset_clauses (sat, condition, literals, count, wanted + 1, -1);
  add_subset_clauses (sat, condition, literals, count, count - wanted + 1, 1);
}

static PzLiteral
at_least (const GArray *counter, guint number)
{
  return number == 0 ? PZ_SAT_TRUE : g_array_index (counter, PzLiteral, number - 1);
}

GArray *
pz_sat_add_counter (PzSat *sat, const PzLiteral *literals, guint count, guint most)
{
  GArray *sum = pz_literals_new ();
  g_autoptr (GArray) left = NULL;
  g_autoptr (GArray) right = NULL;

  if (count <= 1)
    return g_array_append_vals (sum, literals, count);

  left = pz_sat_add_counter (sat, literals, count / 2, most);
  right = pz_sat_add_counter (sat, literals + count / 2, count - count / 2, most);

  /* Negated, so that the solver first tries the count as low. */
  while (sum->len < MIN (count, most + 1))
    pz_literals_add (sum, -pz_sat_new_variable (sat));
  for (guint i = 0; i <= left->len; i++)
    for (guint j = i == 0; j <= right->len && i + j <= sum->len; j++)
      pz_sat_add_any (sat, -at_least (left, i), -at_least (right, j), at_least (sum, i + j));
  return sum;
}

PzLiteral
pz_counter_at_most (const GArray *counter, guint limit)
{
  return limit < counter->len ? -at_least (counter, limit + 1) : PZ_SAT_TRUE;
}
