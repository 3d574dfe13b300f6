/* What real boards cannot quickly be made to do, shown with a kind that does as it is told. */
#include <string.h>

#include "batch/export.h"
#include "batch/generate.h"
#include "batch/validate.h"
#include "core/codec.h"
#include "core/error.h"
#include "core/generator.h"

/* A board of this kind needs as much effort as it is wide, and fools the solver if it is high. */
static void
check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report)
{
  report->solutions = PZ_SOLUTIONS_ONE;
  report->solution = pz_grid_ref (puzzle->grid);
  if (budget->effort < puzzle->grid->width)
    pz_report_add (report, &pz_finding_search_limit, "Too wide");
}

static gboolean
verify (const PzPuzzle *puzzle, const PzGrid *answer)
{
  return answer->height == 1;
}

#define DISPUTED 100
#define TOO_HARD_TO_AUDIT 101

static PzAudit
audit (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  if (puzzle->grid->cells[0] == DISPUTED)
    return PZ_AUDIT_CONTRADICTED;
  return puzzle->grid->cells[0] == TOO_HARD_TO_AUDIT ? PZ_AUDIT_UNCONFIRMED : PZ_AUDIT_CONFIRMED;
}

static PzPath *
deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  return pz_path_new ();
}

static void
append_token (GString *text, PzToken token)
{
  g_string_append_printf (text, "%u", token);
}

static void
spell_rules (const PzPuzzle *puzzle, GString *text)
{
}

static void
prepare_export (PzBoard *board, const PzReport *report)
{
}

static PzPuzzle *generate (const char *settings, guint version, guint32 seed,
                           const PzBudget *budget, gboolean *fallback, GError **error);

static const PzKind obedient_kind = {
  .name = "obedient",
  .puzzle_size = sizeof (PzPuzzle),
  .defaults = &(const PzPuzzle){ 0 },
  .spell_rules = spell_rules,
  .append_token = append_token,
  .codec = &(const PzCodec){ .prepare_export = prepare_export },
  .report = &(const PzReportType){ sizeof (PzReport) },
  .check = check,
  .verify = verify,
  .audit = audit,
  .deduce = deduce,
  .generator = &(const PzGenerator){ .generate = generate },
};

static PzPuzzle *
new_puzzle (guint width, guint height, PzToken corner)
{
  g_autoptr (PzGrid) grid = pz_grid_new (width, height);

  grid->cells[0] = corner;
  return pz_puzzle_new (&obedient_kind, grid);
}

enum
{
  SOUND_SEED,
  FALLBACK_SEED,
  EXHAUSTED_SEED,
  UNDECIDED_SEED,
  N_SEEDS,
};

static PzPuzzle *
generate (const char *settings, guint version, guint32 seed, const PzBudget *budget,
          gboolean *fallback, GError **error)
{
  *fallback = seed == FALLBACK_SEED;
  if (seed != EXHAUSTED_SEED)
    return new_puzzle (seed == UNDECIDED_SEED ? 2 : 1, 1, (PzToken) seed);
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED, "No luck");
  return NULL;
}

static void
add_board (PzPack *pack, guint width, guint height)
{
  g_autoptr (PzPuzzle) puzzle = new_puzzle (width, height, 0);
  g_autoptr (PzBoard) board = pz_board_new (puzzle);

  pz_pack_add (pack, board);
}

static void
test_effort_is_kept_where_needed (void)
{
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (PzOutcome) outcome = NULL;

  add_board (pack, 1, 1);
  add_board (pack, 3, 1);
  add_board (pack, 6, 1);
  outcome = pz_export (pack, &(PzParallelOptions){ .effort = 5 }, NULL);
  g_assert_cmpuint (pz_pack_size (outcome->pack), ==, 2);
  g_assert_cmpuint (pz_pack_board (outcome->pack, 0)->effort, ==, 1);
  g_assert_cmpuint (pz_pack_board (outcome->pack, 1)->effort, ==, 5);
  g_assert_cmpuint (pz_outcome_count (outcome, PZ_REMARK_FAILURE), ==, 1);
}

static void
test_internal_error_approves_nothing (void)
{
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (PzValidation) validation = NULL;
  g_autoptr (PzOutcome) outcome = NULL;

  add_board (pack, 1, 2);
  pz_input_add_pack (input, pack, "pack");
  validation = pz_validate (input, &(PzParallelOptions){ 0 }, NULL);
  g_assert_cmpuint (validation->undecided, ==, 1);
  g_assert_cmpuint (validation->problems->len, ==, 1);

  outcome = pz_export (pack, &(PzParallelOptions){ 0 }, NULL);
  g_assert_cmpuint (pz_pack_size (outcome->pack), ==, 0);
  g_assert_cmpuint (pz_outcome_count (outcome, PZ_REMARK_FAILURE), ==, 1);
}

static void
test_only_a_disputed_board_is_left_out (void)
{
  static const PzToken corners[] = { 0, DISPUTED, TOO_HARD_TO_AUDIT };
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (PzValidation) validation = NULL;
  g_autoptr (PzOutcome) outcome = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      g_autoptr (PzPuzzle) puzzle = new_puzzle (1, 1, corners[i]);
      g_autoptr (PzBoard) board = pz_board_new (puzzle);

      pz_pack_add (pack, board);
    }
  outcome = pz_export (pack, &(PzParallelOptions){ 0 }, NULL);
  g_assert_cmpuint (pz_pack_size (outcome->pack), ==, 2);
  g_assert_cmpuint (outcome->confirmed, ==, 1);
  g_assert_true (g_array_index (outcome->remarks, PzRemark, 0).board == pz_pack_board (pack, 1));
  g_assert_nonnull (
      strstr (g_array_index (outcome->remarks, PzRemark, 0).message, "Internal error"));

  pz_input_add_pack (input, pack, "pack");
  validation = pz_validate_each (input, &(PzParallelOptions){ 0 }, PZ_VALIDATE_REPORTS_AND_AUDITS,
                                 NULL, NULL, NULL);
  g_assert_cmpuint (validation->approved, ==, 2);
  g_assert_cmpuint (validation->confirmed, ==, 1);
  g_assert_cmpuint (validation->undecided, ==, 1);
  g_assert_cmpuint (validation->problems->len, ==, 1);
}

static void
test_generate_announces_fallbacks_and_failures (void)
{
  char settings[] = "O";
  const PzNumber first = { &obedient_kind, settings, SOUND_SEED, 1 };
  g_autoptr (PzOutcome) outcome = pz_generate (&first, N_SEEDS, &(PzParallelOptions){ 0 }, NULL);
  const PzBoard *fallback = pz_pack_board (outcome->pack, FALLBACK_SEED);
  g_autofree char *number = pz_number_of_board (fallback);

  g_assert_cmpuint (pz_pack_size (outcome->pack), ==, 2);
  g_assert_cmpuint (pz_outcome_count (outcome, PZ_REMARK_WARNING), ==, 1);
  g_assert_cmpuint (pz_outcome_count (outcome, PZ_REMARK_FAILURE), ==, 2);
  g_assert_cmpstr (number, ==, "O-1-v1");
  g_assert_nonnull (strstr (pz_members_get (fallback->members, "generator"), "\"fallback\": true"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outcomes/effort-is-kept-where-needed", test_effort_is_kept_where_needed);
  g_test_add_func ("/outcomes/internal-error-approves-nothing",
                   test_internal_error_approves_nothing);
  g_test_add_func ("/outcomes/generate-announces-fallbacks-and-failures",
                   test_generate_announces_fallbacks_and_failures);
  g_test_add_func ("/outcomes/only-a-disputed-board-is-left-out",
                   test_only_a_disputed_board_is_left_out);
  return g_test_run ();
}
