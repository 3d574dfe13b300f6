#include "sat/core.h"

PzSatAnswer
pz_sat_find_core (PzSat *sat, GArray *assumptions, gint64 *conflicts)
{
  PzLiteral *literals = (PzLiteral *) assumptions->data;
  PzSatAnswer answer;
  guint kept = 0;

  for (guint i = 0; i < assumptions->len; i++)
    pz_sat_assume (sat, literals[i]);
  answer = pz_sat_solve (sat, conflicts);
  if (answer != PZ_SAT_REFUTED)
    return answer;

  for (guint i = 0; i < assumptions->len; i++)
    if (pz_sat_failed (sat, literals[i]))
      literals[kept++] = literals[i];
  g_array_set_size (assumptions, kept);
  return answer;
}

void
pz_sat_shrink_core (PzSat *sat, GArray *core, guint overhead, gint64 *conflicts)
{
  /* A needed literal is in every smaller core too, so the needed ones stay at the end. */
  for (guint needed = 0; needed < core->len && (*conflicts > 0); *conflicts -= overhead)
    {
      g_autoptr (GArray) rest = g_array_copy (core);

      g_array_remove_index (rest, core->len - needed - 1);
      if (pz_sat_find_core (sat, rest, conflicts) == PZ_SAT_REFUTED)
        g_array_append_vals (g_array_set_size (core, 0), rest->data, rest->len);
      else
        needed++;
    }
}
