#include "core/curve.h"
#include "core/text.h"
#include "support/puzzles.h"

/* Boards parted by spaces: a challenge, then B for a boss, T for the tutorial of the second
 * technique, N for a board that needs it, or U for the other goal. */
static PzCurve *
curve_from_text (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (PzPack) pack = pz_pack_new ();
  PzCurvePoint *points = g_new0 (PzCurvePoint, g_strv_length (words));

  for (guint i = 0; words[i] != NULL; i++)
    {
      char *flag;
      const double challenge = g_ascii_strtod (words[i], &flag);
      g_autoptr (PzPuzzle) puzzle =
          akari_from_text (".", *flag == 'U' ? PZ_AKARI_GOAL_UNIQUE : PZ_AKARI_GOAL_PAR);
      g_autoptr (PzBoard) board = pz_board_new (puzzle);

      board->role = *flag == 'B' ? PZ_ROLE_BOSS : *flag == 'T' ? PZ_ROLE_TUTORIAL : PZ_ROLE_LEVEL;
      board->teaches = *flag == 'T' ? g_strdup (puzzle->kind->techniques[1].name) : NULL;
      points[i].rating = (PzRating){ challenge > 0 ? PZ_GRADE_EASY : PZ_GRADE_NONE,
                                     *flag == 'N' ? 3 : 1, challenge };
      pz_pack_add (pack, board);
    }
  return pz_curve_new (pack, points);
}

static void
test_marks (void)
{
  static const char *const cases[][2] = {
    { "10 14 18 22B", "...." },
    { "10 30 14 16", ".^.." },
    { "30 32 12 34", "..v." },
    { "10 12 40 42", "...." },
    { "10 20 19B", "..b" },
    { "20 22 50B 10 24", "....." },
    { "30 5T 32", "..." },
    { "10 50U 12 52U", "...." },
    { "10N 12N 5T 14N", "nn.." },
    { "10N 12N", ".." },
    { "10 0 30 0 12", "..^.." },
    { "40 10 12", "^.." },
    { "30 10 32", ".v." },
    { "30 32 12", "..v" },
    { "40 10", "^." },
    { "10B", "." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzCurve) curve = curve_from_text (cases[i][0]);
      g_autoptr (GString) marks = g_string_new (NULL);

      for (guint place = 0; place < pz_pack_size (curve->pack); place++)
        g_string_append_c (marks, curve->points[place].untaught != NULL
                                      ? 'n'
                                      : ".^vb"[curve->points[place].shape]);
      g_assert_cmpstr (marks->str, ==, cases[i][1]);
    }
}

static void
test_sorting (void)
{
  g_autoptr (PzCurve) curve = curve_from_text ("0 20B 30 25T 5U 10 15T");
  g_autoptr (GArray) plain = pz_curve_sort (curve, FALSE);
  g_autoptr (GArray) by_role = pz_curve_sort (curve, TRUE);
  const guint expected[][7] = { { 5, 6, 1, 3, 2, 4, 0 }, { 3, 6, 5, 2, 1, 4, 0 } };

  g_assert_cmpmem (plain->data, sizeof expected[0], expected[0], sizeof expected[0]);
  g_assert_cmpmem (by_role->data, sizeof expected[1], expected[1], sizeof expected[1]);
}

static void
test_natural_order (void)
{
  static const char *const names[] = { "",        "2",       "10",
                                       "a",       "Level02", "level2",
                                       "level2b", "Level10", "level99999999999999999999",
                                       "w1-9",    "w1-10",   "w2-1" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (names); j++)
      g_assert_cmpint (CLAMP (pz_text_compare_naturally (names[i], names[j]), -1, 1), ==,
                       (i > j) - (i < j));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve/marks", test_marks);
  g_test_add_func ("/curve/sorting", test_sorting);
  g_test_add_func ("/curve/natural-order", test_natural_order);
  return g_test_run ();
}
