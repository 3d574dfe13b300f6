#include "kinds/mathmaster/candidates.h"
#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/tiles.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

static GArray *
list_faces (const GPtrArray *answers, PzCell cell)
{
  GArray *faces = pz_tokens_new ();

  for (guint i = 0; i < answers->len; i++)
    g_array_append_val (faces, ((const PzGrid *) g_ptr_array_index (answers, i))->cells[cell]);
  return faces;
}

static void
test_layers_agree_with_enumeration (void)
{
  guint undecided_blanks = 0;
  guint deciding_blanks = 0;

  for (guint32 seed = 0; seed < 2000; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzReport) report = check_puzzle (puzzle);
      g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);
      g_autoptr (GArray) blanks = pz_math_find_candidates (puzzle, report, PZ_DEFAULT_BUDGET);
      g_autoptr (GArray) deciding =
          pz_math_find_deciding_blanks (puzzle, report, PZ_DEFAULT_BUDGET);
      g_autoptr (GArray) expected = pz_cells_new ();
      const PzGrid *intended = pz_math_intended_answer (puzzle, report);

      g_assert_cmpuint (blanks->len, ==,
                        answers->len > 0 ? pz_grid_count (puzzle->grid, PZ_MATH_BLANK) : 0);
      for (guint i = 0; i < blanks->len; i++)
        {
          const PzMathCandidates *blank = &g_array_index (blanks, PzMathCandidates, i);
          g_autoptr (GArray) faces = list_faces (answers, blank->cell);
          g_autoptr (GArray) distinct = pz_math_tiles_distinct (faces);

          g_assert_cmpmem (blank->faces->data, (int) (blank->faces->len * sizeof (PzToken)),
                           distinct->data, (int) (distinct->len * sizeof (PzToken)));
          undecided_blanks += distinct->len > 1;
          if (intended != NULL && answers->len > 1 && blanks->len > 1
              && pz_math_tiles_count (faces, intended->cells[blank->cell]) == 1)
            g_array_append_val (expected, blank->cell);
        }
      g_assert_cmpmem (deciding->data, (int) (deciding->len * sizeof (PzCell)), expected->data,
                       (int) (expected->len * sizeof (PzCell)));
      deciding_blanks += deciding->len;
    }
  g_assert_cmpuint (undecided_blanks, >, 300);
  g_assert_cmpuint (deciding_blanks, >, 100);
}

static void
test_a_search_that_is_cut_short_claims_nothing (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + ? = 5", "2 + 3 = 5", NULL);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  const PzBudget none = { .effort = 0 };
  g_autoptr (GArray) blanks = pz_math_find_candidates (puzzle, report, &none);
  g_autoptr (GArray) deciding = pz_math_find_deciding_blanks (puzzle, report, &none);

  g_assert_null (g_array_index (blanks, PzMathCandidates, 0).faces);
  g_assert_cmpuint (deciding->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/candidates/layers-agree-with-enumeration", test_layers_agree_with_enumeration);
  g_test_add_func ("/candidates/a-search-that-is-cut-short-claims-nothing",
                   test_a_search_that_is_cut_short_claims_nothing);
  return g_test_run ();
}
