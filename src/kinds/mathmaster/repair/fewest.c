#include "kinds/mathmaster/repair/fewest.h"

/* Past either, what has been chosen stays, and each further other answer adds to it. */
#define MOST_EXACT_OTHER_ANSWERS 48
#define MOST_STEPS 100000

typedef struct
{
  PzMathSecondAnswerFunc find_other_answer;
  gpointer data;
  PzMathAllowance *allowance;
  GPtrArray *other_answers; /* for each that has been met, its remedies */
  guint steps_left;
} Search;

static GArray *
set_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static gboolean
set_holds (const GArray *set, guint thing)
{
  for (guint i = 0; i < set->len; i++)
    if (g_array_index (set, guint, i) == thing)
      return TRUE;
  return FALSE;
}

static int
compare_things (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

/* Of the known other answers that survive @chosen, the one with the fewest remedies; or NULL. */
static const GArray *
find_unstopped (const Search *search, const GArray *chosen)
{
  const GArray *fewest = NULL;

  for (guint i = 0; i < search->other_answers->len; i++)
    {
      const GArray *remedies = g_ptr_array_index (search->other_answers, i);
      gboolean survives = fewest == NULL || remedies->len < fewest->len;

      for (guint j = 0; survives && j < chosen->len; j++)
        survives = !set_holds (remedies, g_array_index (chosen, guint, j));
      if (survives)
        fewest = remedies;
    }
  return fewest;
}

/* Extends @chosen to at most @size things that stop every known other answer. */
static gboolean
stop_known_other_answers (Search *search, GArray *chosen, guint size)
{
  const GArray *remedies = find_unstopped (search, chosen);

  for (guint i = 0;
       remedies != NULL && chosen->len < size && i < remedies->len && search->steps_left > 0; i++)
    {
      search->steps_left--;
      g_array_append_val (chosen, g_array_index (remedies, guint, i));
      if (stop_known_other_answers (search, chosen, size))
        return TRUE;
      g_array_set_size (chosen, chosen->len - 1);
      if (g_cancellable_is_cancelled (search->allowance->cancellable))
        search->steps_left = 0;
    }
  return remedies == NULL;
}

static gboolean
is_enough (const Search *search, const GArray *chosen)
{
  g_autoptr (GArray) remedies = set_new ();

  return pz_math_allowance_spend (search->allowance, 0)
         && search->find_other_answer (chosen, remedies, search->data) == PZ_MATH_REFUTED;
}

static void
drop_needless (const Search *search, GArray *chosen)
{
  for (guint i = chosen->len; i-- > 0;)
    {
      const guint thing = g_array_index (chosen, guint, i);

      g_array_remove_index (chosen, i);
      if (!is_enough (search, chosen))
        g_array_insert_val (chosen, i, thing);
    }
}

/* Each other answer is first met by choosing again, as many things as before; only if no such
 * choice stops all the known other answers does the set grow. So it is never larger than it has to
 * be. */
static GArray *
find_fewest (Search *search)
{
  g_autoptr (GArray) chosen = set_new ();

  while (pz_math_allowance_spend (search->allowance, 0))
    {
      g_autoptr (GArray) remedies = set_new ();
      g_autoptr (GArray) afresh = set_new ();
      const PzMathOutcome outcome = search->find_other_answer (chosen, remedies, search->data);

      if (outcome == PZ_MATH_REFUTED)
        {
          if (search->steps_left == 0)
            drop_needless (search, chosen);
          g_array_sort (chosen, compare_things);
          return g_steal_pointer (&chosen);
        }
      if (remedies->len == 0)
        break;

      g_ptr_array_add (search->other_answers, g_array_ref (remedies));
      if (outcome == PZ_MATH_UNDECIDED || search->other_answers->len > MOST_EXACT_OTHER_ANSWERS)
        search->steps_left = 0;
      if (search->steps_left > 0 && stop_known_other_answers (search, afresh, chosen->len))
        g_array_append_vals (g_array_set_size (chosen, 0), afresh->data, afresh->len);
      else
        g_array_append_val (chosen, g_array_index (remedies, guint, 0));
    }
  return NULL;
}

GPtrArray *
pz_math_fewest_changes (PzMathSecondAnswerFunc find_other_answer, gpointer data, guint most,
                        PzMathAllowance *allowance)
{
  g_autoptr (GPtrArray) other_answers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  GPtrArray *sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Search search = { find_other_answer, data, allowance, other_answers, MOST_STEPS };
  GArray *fewest = find_fewest (&search);
  const GArray *remedies;

  if (fewest == NULL)
    return sets;
  g_ptr_array_add (sets, fewest);
  if (fewest->len != 1)
    return sets;

  remedies = g_ptr_array_index (other_answers, 0);
  for (guint i = 0; i < remedies->len && sets->len < most; i++)
    {
      const guint thing = g_array_index (remedies, guint, i);
      g_autoptr (GArray) other = g_array_append_vals (set_new (), &thing, 1);

      if (!set_holds (fewest, thing) && find_unstopped (&search, other) == NULL
          && is_enough (&search, other))
        g_ptr_array_add (sets, g_steal_pointer (&other));
    }
  return sets;
}
