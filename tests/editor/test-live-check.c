#include "core/codec.h"
#include "editor/editor.h"
#include "editor/overlays.h"
#include "kinds/akari/report.h"
#include "support/editing.h"

/* A kind whose check waits for the test, and takes no notice of being cancelled. */
static PzKind slow_kind;
static GAsyncQueue *started;
static GAsyncQueue *may_end;
static gint slow_puzzles_freed;

static void
check_slowly (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report)
{
  pz_akari_report_writable (report)->par_lower = 7;
  pz_akari_report_writable (report)->par_upper = 9;
  pz_budget_tell (budget, report);
  g_async_queue_push (started, budget->cancellable);
  g_async_queue_pop (may_end);
  pz_budget_tell (budget, report);
  pz_report_add (report, &pz_finding_no_solution, "A verdict on the old board");
}

/* These stand in for Akari's own, which refuse a puzzle of another kind. */
static void
write_nothing (const PzBoard *board, PzJsonWriter *writer)
{
}

static guint
hash_nothing (const PzPuzzle *puzzle)
{
  return 0;
}

static void
note_freeing (PzPuzzle *puzzle)
{
  g_atomic_int_inc (&slow_puzzles_freed);
  g_main_context_wakeup (NULL);
}

static PzEditor *
editor_from_text (const char *grids)
{
  g_autoptr (PzPack) pack = akari_pack_from_text (grids);
  PzEditor *editor = pz_editor_new ();

  pz_document_load (editor->document, pack, NULL, FALSE);
  return editor;
}

/* Returns the cancellable of the check, once that is under way. */
static GCancellable *
start_slow_check (const PzEditor *editor)
{
  static const PzCodec codec = { .write = write_nothing };
  g_autoptr (PzGrid) grid = pz_grid_new (2, 2);
  g_autoptr (PzPuzzle) puzzle = NULL;

  slow_kind = pz_akari_kind;
  slow_kind.codec = &codec;
  slow_kind.hash = hash_nothing;
  slow_kind.check = check_slowly;
  slow_kind.clear = note_freeing;
  slow_puzzles_freed = 0;
  started = started != NULL ? started : g_async_queue_new ();
  may_end = may_end != NULL ? may_end : g_async_queue_new ();

  puzzle = pz_puzzle_new (&slow_kind, grid);
  pz_document_set_puzzle (editor->document, puzzle, "drag");
  return g_async_queue_pop (started);
}

/* The task holds the last reference to the puzzle, until its result has been dealt with. */
static void
finish_slow_check (void)
{
  g_async_queue_push (may_end, may_end);
  run_until (g_atomic_int_get (&slow_puzzles_freed) == 1);
}

static void
test_a_slow_check_cannot_overwrite_a_newer_verdict (void)
{
  g_autoptr (PzEditor) editor = editor_from_text (".");
  GCancellable *old = start_slow_check (editor);

  run_until (pz_live_check_get_partial (editor->live_check) != NULL);
  g_assert_cmpuint (pz_akari_report (pz_live_check_get_partial (editor->live_check))->par_upper, ==,
                    9);

  draw_akari (editor->document, "2...|..#.|....", "drag");
  g_assert_true (g_cancellable_is_cancelled (old));
  g_assert_null (pz_live_check_get_partial (editor->live_check));
  run_until (pz_live_check_get_report (editor->live_check) != NULL);

  finish_slow_check ();
  g_assert_null (pz_live_check_get_partial (editor->live_check));
  g_assert_cmpint (pz_report_verdict (pz_live_check_get_report (editor->live_check)), ==,
                   PZ_VERDICT_APPROVED);
  g_assert_cmpuint (pz_akari_report (pz_live_check_get_report (editor->live_check))->par_upper, ==,
                    3);
}

static void
test_closing_does_not_wait_for_the_solver (void)
{
  PzEditor *editor = editor_from_text (".");
  GCancellable *running = start_slow_check (editor);

  pz_editor_unref (editor);
  g_assert_true (g_cancellable_is_cancelled (running));
  finish_slow_check ();
}

static void
test_the_verdict_goes_with_an_edit_and_returns_with_undo (void)
{
  g_autoptr (PzEditor) editor = editor_from_text ("...");
  const PzReport *first;

  run_until (pz_live_check_get_path (editor->live_check) != NULL);
  first = pz_live_check_get_report (editor->live_check);

  draw_akari (editor->document, ".#.", NULL);
  g_assert_null (pz_live_check_get_report (editor->live_check));
  g_assert_null (pz_live_check_get_path (editor->live_check));
  pz_document_undo (editor->document);
  g_assert_true (pz_live_check_get_report (editor->live_check) == first);
}

static void
test_a_new_title_needs_no_check (void)
{
  g_autoptr (PzEditor) editor = editor_from_text ("...");
  g_autoptr (PzBoard) titled = pz_board_copy (pz_document_get_board (editor->document));

  run_until (pz_live_check_get_path (editor->live_check) != NULL);
  titled->title = g_strdup ("Corridor");
  pz_document_set_board (editor->document, titled, NULL);
  g_assert_nonnull (pz_live_check_get_path (editor->live_check));
}

static void
test_a_mirrored_board_is_a_repeat (void)
{
  g_autoptr (PzEditor) editor = editor_from_text ("1.. ..1");

  pz_document_select (editor->document, 1);
  run_until (pz_pack_check_get_warnings (editor->pack_check) != NULL);
  g_assert_nonnull (pz_report_find (pz_pack_check_get_warnings (editor->pack_check),
                                    &pz_finding_duplicate_board));

  draw_akari (editor->document, ".1.", NULL);
  g_assert_null (pz_pack_check_get_warnings (editor->pack_check));
}

static void
test_an_edit_clears_the_overlay (void)
{
  g_autoptr (PzEditor) editor = editor_from_text ("0.");
  g_autoptr (PzOverlay) fault = NULL;

  run_until (pz_live_check_get_fixes (editor->live_check) != NULL);
  fault = pz_overlay_for_finding (
      g_ptr_array_index (pz_live_check_get_report (editor->live_check)->findings, 0));
  pz_overlay_model_show (editor->overlay_model, fault);
  g_assert_true (pz_overlay_model_get_overlay (editor->overlay_model) == fault);

  draw_akari (editor->document, "1.", NULL);
  g_assert_null (pz_overlay_model_get_overlay (editor->overlay_model));
}

static void
test_only_a_contradiction_is_marked_unasked (void)
{
  g_autoptr (PzPuzzle) clash = akari_from_text ("...|.#4", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzPuzzle) ambiguous = akari_from_text ("..", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzReport) of_clash = check_puzzle (clash);
  g_autoptr (PzReport) of_ambiguous = check_puzzle (ambiguous);
  g_autoptr (PzOverlay) overlay = pz_overlay_for_contradiction (of_clash);

  g_assert_null (pz_overlay_for_contradiction (NULL));
  g_assert_null (pz_overlay_for_contradiction (of_ambiguous));
  g_assert_cmpint (overlay->tone, ==, PZ_TONE_ERROR);
  g_assert_cmpuint (overlay->cells->len, ==, 1);
  g_assert_cmpuint (g_array_index (overlay->cells, PzCell, 0), ==,
                    pz_grid_cell (clash->grid, 1, 2));
}

static gpointer
count_steps (const PzAnalysisInput *input)
{
  const PzPath *path = input->earlier;

  return g_strdup_printf ("%u steps, clues %x", path->steps->len, input->constraints->clues);
}

static void
test_an_analysis_follows_the_one_before_and_the_constraints (void)
{
  static const PzAnalysis steps = { count_steps, g_free, .after = &pz_path_analysis };
  g_autoptr (PzEditor) editor = editor_from_text ("#.#|.4.|#.#");
  g_autoptr (PzBoard) board = pz_board_copy (pz_document_get_board (editor->document));

  run_until (pz_live_check_ask (editor->live_check, &steps) != NULL);
  g_assert_cmpstr (pz_live_check_ask (editor->live_check, &steps), ==, "1 steps, clues 1f");

  pz_constraints_store (&(PzConstraints){ .clues = 6 }, board, NULL);
  pz_document_set_board (editor->document, board, NULL);
  g_assert_null (pz_live_check_ask (editor->live_check, &steps));
  run_until (pz_live_check_ask (editor->live_check, &steps) != NULL);
  g_assert_cmpstr (pz_live_check_ask (editor->live_check, &steps), ==, "1 steps, clues 6");
}

static void
test_the_path_ends_on_the_solution (void)
{
  g_autoptr (PzEditor) editor = editor_from_text ("#.#|.4.|#.#");
  g_autoptr (PzOverlay) end = NULL;
  const PzPath *path;

  run_until ((path = pz_live_check_get_path (editor->live_check)) != NULL);
  end = pz_overlay_for_step (pz_document_get_puzzle (editor->document), path, path->steps->len);
  g_assert_true (
      pz_grid_equal (end->answer, pz_live_check_get_report (editor->live_check)->solution));
  g_assert_null (end->shaded);
}

static void
test_play_leaves_the_design_alone (void)
{
  g_autoptr (PzEditor) editor = editor_from_text (".#.");
  g_autoptr (PzGrid) solved = grid_from_text (&pz_akari_kind, "*#*");

  run_until (pz_playtest_can_start (editor->playtest));
  pz_playtest_start (editor->playtest);
  pz_playtest_move (editor->playtest, solved);
  g_assert_cmpint (pz_overlay_model_get_overlay (editor->overlay_model)->tone, ==, PZ_TONE_GOOD);
  g_assert_false (pz_document_is_modified (editor->document));

  pz_playtest_undo (editor->playtest);
  pz_overlay_model_show (editor->overlay_model, NULL);
  g_assert_cmpuint (
      pz_grid_count (pz_overlay_model_get_overlay (editor->overlay_model)->answer, PZ_AKARI_BULB),
      ==, 0);

  draw_akari (editor->document, "...", NULL);
  g_assert_false (pz_playtest_is_playing (editor->playtest));
  g_assert_null (pz_overlay_model_get_overlay (editor->overlay_model));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/live-check/a-slow-check-cannot-overwrite-a-newer-verdict",
                   test_a_slow_check_cannot_overwrite_a_newer_verdict);
  g_test_add_func ("/live-check/closing-does-not-wait-for-the-solver",
                   test_closing_does_not_wait_for_the_solver);
  g_test_add_func ("/live-check/the-verdict-goes-with-an-edit-and-returns-with-undo",
                   test_the_verdict_goes_with_an_edit_and_returns_with_undo);
  g_test_add_func ("/live-check/a-new-title-needs-no-check", test_a_new_title_needs_no_check);
  g_test_add_func ("/live-check/a-mirrored-board-is-a-repeat", test_a_mirrored_board_is_a_repeat);
  g_test_add_func ("/live-check/an-edit-clears-the-overlay", test_an_edit_clears_the_overlay);
  g_test_add_func ("/live-check/only-a-contradiction-is-marked-unasked",
                   test_only_a_contradiction_is_marked_unasked);
  g_test_add_func ("/live-check/an-analysis-follows-the-one-before-and-the-constraints",
                   test_an_analysis_follows_the_one_before_and_the_constraints);
  g_test_add_func ("/live-check/the-path-ends-on-the-solution", test_the_path_ends_on_the_solution);
  g_test_add_func ("/live-check/play-leaves-the-design-alone", test_play_leaves_the_design_alone);
  return g_test_run ();
}
