#include <string.h>

#include "batch/export-files.h"
#include "batch/number.h"
#include "batch/validate.h"
#include "core/error.h"
#include "core/language.h"
#include "support/puzzles.h"

#define COUNT 2000

typedef struct
{
  locale_t locale;
  GCancellable *cancellable; /* cancelled half way, if there is one */
  int worked;
  guint taken;
  guint done;
} Tally;

static gpointer
square (guint index, const PzBudget *budget, gpointer data)
{
  Tally *tally = data;

  g_assert_true (uselocale ((locale_t) 0) == tally->locale);
  g_atomic_int_inc (&tally->worked);
  if (index % 100 == 0)
    g_usleep (1000);
  if (index == COUNT / 2)
    g_cancellable_cancel (tally->cancellable);
  return GUINT_TO_POINTER (index * index);
}

static void
take_square (guint index, gpointer result, gpointer data)
{
  Tally *tally = data;

  g_assert_cmpuint (index, ==, tally->taken);
  g_assert_cmpuint (GPOINTER_TO_UINT (result), ==, index * index);
  tally->taken++;
}

static void
note_progress (guint done, guint total, gpointer data)
{
  Tally *tally = data;

  g_assert_cmpuint (done, >, tally->done);
  g_assert_cmpuint (total, ==, COUNT);
  tally->done = done;
}

static guint
weigh_by_index (guint index, gpointer data)
{
  return index;
}

static const PzParallelSteps squaring = { square, take_square, weigh_by_index };

static void
test_map_delivers_in_order (void)
{
  g_auto (PzUntranslated) scope = pz_untranslated_begin ();

  for (guint jobs = 0; jobs <= 8; jobs++)
    {
      Tally tally = { .locale = scope.plain };
      const PzParallelOptions parallel = { .jobs = jobs,
                                           .progress = note_progress,
                                           .progress_data = &tally };

      g_assert_true (pz_parallel_map (&parallel, COUNT, &squaring, &tally, NULL));
      g_assert_cmpuint (tally.taken, ==, COUNT);
      g_assert_cmpuint (tally.done, ==, COUNT);
    }
}

static void
test_cancelled_map_loses_no_result (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const PzParallelOptions parallel = { .jobs = 1, .cancellable = cancellable };
  Tally tally = { LC_GLOBAL_LOCALE, cancellable };
  g_autoptr (GError) error = NULL;

  g_assert_false (pz_parallel_map (&parallel, COUNT, &squaring, &tally, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (tally.worked, ==, COUNT / 2 + 1);
  g_assert_cmpuint (tally.taken, ==, COUNT / 2 + 1);
}

static gpointer
cancel_at_once (guint index, const PzBudget *budget, gpointer data)
{
  g_cancellable_cancel (budget->cancellable);
  return NULL;
}

static void
collect_index (guint index, gpointer result, gpointer indices)
{
  g_array_append_val (indices, index);
}

static void
test_heaviest_item_starts_first (void)
{
  static const PzParallelSteps steps = { cancel_at_once, collect_index, weigh_by_index };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (guint));
  const PzParallelOptions parallel = { .jobs = 2, .cancellable = cancellable };

  g_assert_false (pz_parallel_map (&parallel, 20, &steps, taken, NULL));
  g_assert_cmpuint (taken->len, >=, 1);
  g_assert_cmpuint (g_array_index (taken, guint, 0), >=, 18);
  g_assert_cmpuint (g_array_index (taken, guint, taken->len - 1), ==, 19);
}

/* Takes @puzzle. */
static void
add_board (PzPack *pack, const char *id, PzPuzzle *puzzle)
{
  g_autoptr (PzBoard) board = pz_board_new (puzzle);

  board->id = g_strdup (id);
  pz_pack_add (pack, board);
  pz_puzzle_unref (puzzle);
}

static PzValidation *
validate (const PzPack *pack, guint copies)
{
  g_autoptr (PzInput) input = pz_input_new ();

  for (guint i = 0; i < copies; i++)
    pz_input_add_pack (input, pack, "pack");
  return pz_validate (input, &(PzParallelOptions){ 0 }, NULL);
}

static char *
mark_entries (const PzValidation *validation, const PzFindingCode *code)
{
  char *marks = g_strnfill (validation->entries->len, '.');

  for (guint i = 0; i < validation->entries->len; i++)
    if (pz_report_find (pz_validation_entry (validation, i)->report, code) != NULL)
      marks[i] = 'x';
  return marks;
}

static void
test_duplicates_within_each_pack (void)
{
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (PzValidation) validation = NULL;
  g_autofree char *boards = NULL;
  g_autofree char *ids = NULL;

  add_board (pack, "a", akari_from_text ("1..|...", PZ_AKARI_GOAL_PAR));
  add_board (pack, "b", akari_from_text ("..|..|.1", PZ_AKARI_GOAL_PAR));
  add_board (pack, "c", math_from_text ("? + 1 = 3", NULL, "2 5"));
  add_board (pack, "a", math_from_text ("? + 1 = 3", NULL, "2 6"));
  add_board (pack, "e", math_from_text ("?|+|1|=|3", NULL, "5 2"));
  add_board (pack, "f", math_from_text ("3 = 1 + ?", NULL, "2 5"));

  validation = validate (pack, 2);
  boards = mark_entries (validation, &pz_finding_duplicate_board);
  ids = mark_entries (validation, &pz_finding_duplicate_id);
  g_assert_cmpstr (boards, ==, ".x..x..x..x.");
  g_assert_cmpstr (ids, ==, "...x.....x..");
}

static void
test_file_names (void)
{
  static const char *const cases[][2] = {
    { "w1-1.b", "w1-1.b.json" }, { "../up", "_._up.json" }, { "/etc/x", "_etc_x.json" },
    { "-rf", "_rf.json" },       { "a b", "a_b.json" },     { "A?B", "A_B~2.json" },
    { "a_b~2", "a_b_2.json" },   { "Nul", "_Nul.json" },    { "com1.x", "_com1.x.json" },
    { "한글 é", "한글_é.json" }, { "", "_.json" },
  };
  g_autofree char *long_id = g_strnfill (1000, 'x');
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (GPtrArray) names = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    add_board (pack, cases[i][0], akari_from_text (".", PZ_AKARI_GOAL_PAR));
  add_board (pack, long_id, akari_from_text (".", PZ_AKARI_GOAL_PAR));

  names = pz_export_file_names (pack, ".json");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (g_ptr_array_index (names, i), ==, cases[i][1]);
  g_assert_cmpuint (strlen (g_ptr_array_index (names, names->len - 1)), <, 140);
}

static void
test_pasted_numbers (void)
{
  static const char *const pasted[] = {
    "A10x10PMR20-7-v1",
    " a10X10pmr20-007-V1\n",
    "Try “A10×10PMR20–7–v1”!",
    "#A10x10PMR20 - 7 -\u200b v1.",
  };
  static const char *const refused[] = {
    "",        "A10x10PMR20-7", "A10x10PMR20-7-v3", "A10x10PMR20-4294967296-v1", "Z1-7-v1",
    "A1-7-v1", "\xff",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pasted); i++)
    {
      g_auto (PzNumber) number = { 0 };
      g_autofree char *spelled = NULL;

      g_assert_true (pz_number_parse (pasted[i], &number, NULL));
      spelled = pz_number_spell (&number);
      g_assert_cmpstr (spelled, ==, pasted[0]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_auto (PzNumber) number = { 0 };
      g_autoptr (GError) error = NULL;

      g_assert_false (pz_number_parse (refused[i], &number, &error));
      g_assert_error (error, PZ_ERROR, PZ_ERROR_INVALID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/batch/map-delivers-in-order", test_map_delivers_in_order);
  g_test_add_func ("/batch/cancelled-map-loses-no-result", test_cancelled_map_loses_no_result);
  g_test_add_func ("/batch/heaviest-item-starts-first", test_heaviest_item_starts_first);
  g_test_add_func ("/batch/duplicates-within-each-pack", test_duplicates_within_each_pack);
  g_test_add_func ("/batch/file-names", test_file_names);
  g_test_add_func ("/batch/pasted-numbers", test_pasted_numbers);
  return g_test_run ();
}
