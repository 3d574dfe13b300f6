#include "batch/export.h"

#include <glib/gi18n.h>

#include "batch/duplicates.h"
#include "core/check.h"
#include "core/codec.h"
#include "core/house-rules.h"
#include "core/path.h"
#include "core/settings.h"

/* A draft has none of these. */
typedef struct
{
  PzReport *report;
  GError *error;
  PzAudit audit;
  PzBoard *exported; /* if it is approved, and the audit does not disagree */
} Attempt;

typedef struct
{
  const PzPack *pack;
  const PzDuplicates *duplicates;
  const PzHouseRules *house_rules;
  GHashTable *ids; /* of the earlier boards but drafts */
  PzOutcome *outcome;
  PzPackWriter *writer; /* NULL to keep the boards */
  gboolean audits_all;  /* else only the boards with several solutions */
} Run;

static const PzFindingCode unconfirmed = { "unconfirmed", N_ ("Not confirmed by the audit"),
                                           PZ_SEVERITY_WARNING, 1000, PZ_FINDING_OPT_IN };

/* A hint is a move that puts part of the answer on the board, and not one that rules a cell out. */
static void
write_hints (PzJsonWriter *writer, const PzPuzzle *puzzle, const PzStep *step, PzGrid *position)
{
  for (guint i = 0; i < step->moves->len; i++)
    {
      const PzMove move = g_array_index (step->moves, PzMove, i);

      if (move.token != puzzle->solution->cells[move.cell]
          || move.token == position->cells[move.cell])
        continue;
      position->cells[move.cell] = move.token;
      pz_json_begin_object (writer, NULL, PZ_JSON_ONE_LINE);
      pz_codec_write_cell (writer, "cell", position, move.cell);
      if (puzzle->kind->codec->has_tiles)
        pz_codec_write_token (writer, "tile", puzzle->kind, move.token);
      pz_json_write_string (writer, "technique", step->technique->name);
      pz_json_end_object (writer);
    }
}

static void
set_hints (PzBoard *board, const PzPath *path)
{
  g_autoptr (PzGrid) position = pz_grid_copy (board->puzzle->grid);
  PzJsonWriter writer = pz_codec_start_member ();

  pz_json_begin_array (&writer, NULL, PZ_JSON_LINES);
  for (guint i = 0; i < path->steps->len; i++)
    write_hints (&writer, board->puzzle, g_ptr_array_index (path->steps, i), position);
  pz_json_end_array (&writer);
  pz_codec_finish_member (&writer, board, "hints");
}

static void
set_difficulty (PzBoard *board, const PzPath *path)
{
  PzJsonWriter grade = pz_codec_start_member ();
  PzJsonWriter score = pz_codec_start_member ();
  char challenge[G_ASCII_DTOSTR_BUF_SIZE];

  pz_json_write_string (&grade, NULL, pz_grade_name (path->grade));
  pz_codec_finish_member (&grade, board, "difficulty");
  pz_json_write_number (&score, NULL, path->score);
  pz_codec_finish_member (&score, board, "score");
  pz_settings_set_derived (&board->members, "challenge",
                           g_ascii_formatd (challenge, sizeof challenge, "%.2f", path->challenge));
}

static PzBoard *
prepare_board (const PzBoard *board, const PzReport *report, const PzBudget *budget)
{
  const PzKind *kind = board->puzzle->kind;
  g_autoptr (PzPath) path = pz_path_outline (board->puzzle, report, budget);
  PzBoard *exported = pz_board_copy (board);

  pz_puzzle_unref (exported->puzzle);
  exported->puzzle = pz_puzzle_copy (board->puzzle);
  pz_puzzle_set_solution (exported->puzzle, report->solution);
  exported->effort = budget->effort;
  exported->import_warning = NULL;
  kind->codec->prepare_export (exported, report);
  set_difficulty (exported, path);
  if (report->solutions == PZ_SOLUTIONS_ONE)
    set_hints (exported, path);
  else
    pz_members_set (&exported->members, "hints", NULL);
  return exported;
}

static gboolean
has_verdict (const PzReport *report, PzVerdict verdict)
{
  return report != NULL && pz_report_verdict (report) == verdict;
}

/* The board's own effort comes first, to learn whether it needs the batch's. */
static gpointer
attempt_board (guint index, const PzBudget *budget, gpointer data)
{
  const Run *run = data;
  const PzBoard *board = pz_pack_board (run->pack, index);
  PzBudget needed = { .effort = board->effort, .cancellable = budget->cancellable };
  Attempt *attempt = g_new0 (Attempt, 1);

  if (board->draft)
    return attempt;

  attempt->report = pz_check (board, &needed, &attempt->error);
  if (has_verdict (attempt->report, PZ_VERDICT_UNDECIDED) && budget->effort > needed.effort)
    {
      needed.effort = budget->effort;
      pz_report_unref (attempt->report);
      attempt->report = pz_check (board, &needed, &attempt->error);
    }
  if (!has_verdict (attempt->report, PZ_VERDICT_APPROVED))
    return attempt;

  if (run->audits_all || attempt->report->solutions != PZ_SOLUTIONS_ONE)
    {
      const PzBudget own = pz_budget_for_board (budget, board);

      attempt->audit = pz_audit (board->puzzle, attempt->report, &own, &attempt->error);
    }
  if (attempt->audit == PZ_AUDIT_CONTRADICTED)
    g_clear_pointer (&attempt->report, pz_report_unref);
  else
    attempt->exported = prepare_board (board, attempt->report, &needed);
  return attempt;
}

static guint
weigh_board (guint index, gpointer data)
{
  const Run *run = data;

  return pz_board_weight (pz_pack_board (run->pack, index));
}

static void
remark_warnings (const Run *run, guint index, const PzReport *report)
{
  g_autoptr (PzReport) compared = pz_duplicates_warn (run->duplicates, index, report);
  g_autoptr (PzReport) warned =
      pz_house_rules_warn (run->house_rules, pz_pack_board (run->pack, index), compared);

  for (guint i = 0; i < warned->findings->len; i++)
    pz_outcome_remark_warning (run->outcome, pz_pack_board (run->pack, index),
                               g_ptr_array_index (warned->findings, i));
}

/* A game that shows the designer's answer would now show another. */
static void
note_replaced_solution (const Run *run, const PzBoard *board, const PzReport *report)
{
  const PzGrid *stored = board->puzzle->solution;
  g_autofree char *summary = NULL;

  if (stored == NULL || pz_grid_equal (stored, report->solution))
    return;
  summary = pz_report_summarise (report, PZ_SUMMARY_SHORT);
  pz_outcome_remark (run->outcome, PZ_REMARK_NOTE, board,
                     /* Translators: %s is what the check proved, such as "Par 2". */
                     _ ("The stored solution was replaced by the one that the check found (%s)."),
                     summary != NULL ? summary : pz_verdict_title (PZ_VERDICT_APPROVED));
}

/* A board keeps its id while it is broken, or the game's key would pass to another level. */
static void
take_attempt (guint index, gpointer result, gpointer data)
{
  const Run *run = data;
  const PzBoard *board = pz_pack_board (run->pack, index);
  g_autofree Attempt *attempt = result;
  g_autoptr (PzReport) report = attempt->report;
  g_autoptr (PzBoard) exported = attempt->exported;
  g_autoptr (GError) error = attempt->error;
  const gboolean repeated =
      !board->draft && board->id != NULL && !g_hash_table_add (run->ids, board->id);

  if (board->draft)
    pz_outcome_remark (run->outcome, PZ_REMARK_DRAFT, board, _ ("It is a draft."));
  else if (exported == NULL)
    pz_outcome_remark_verdict (run->outcome, board, report, error);
  else if (repeated)
    pz_outcome_remark (run->outcome, PZ_REMARK_FAILURE, board,
                       _ ("An earlier board has the same id, “%s”."), board->id);
  else
    {
      if (run->writer != NULL)
        pz_pack_writer_add (run->writer, exported);
      else
        pz_pack_add (run->outcome->pack, exported);
      run->outcome->confirmed += attempt->audit == PZ_AUDIT_CONFIRMED;
      if (attempt->audit == PZ_AUDIT_UNCONFIRMED)
        pz_report_add (
            report, &unconfirmed,
            _ ("The board is proven, but the audit’s second proof ran out of its budget."));
      note_replaced_solution (run, board, report);
      remark_warnings (run, index, report);
    }
}

static PzOutcome *
export_boards (const PzPack *pack, const PzParallelOptions *parallel, PzPackWriter *writer,
               gboolean audits_all, GError **error)
{
  static const PzParallelSteps steps = { attempt_board, take_attempt, weigh_board };
  g_autoptr (PzDuplicates) duplicates = pz_duplicates_find (pack, parallel, error);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (PzPack) heading = pz_export_heading (pack);
  g_autoptr (PzOutcome) outcome = pz_outcome_new (heading);
  g_autoptr (PzHouseRules) house_rules = pz_house_rules_read (pack);
  Run run = { pack, duplicates, house_rules, ids, outcome, writer, audits_all };

  if (duplicates == NULL || !pz_parallel_map (parallel, pz_pack_size (pack), &steps, &run, error))
    return NULL;
  return g_steal_pointer (&outcome);
}

PzPack *
pz_export_heading (const PzPack *pack)
{
  PzPack *heading = pz_pack_new ();

  heading->title = g_strdup (pack->title);
  heading->members = pack->members != NULL ? g_ptr_array_ref (pack->members) : NULL;
  pz_settings_set (&heading->members, PZ_SETTING_RESULTS, NULL);
  return heading;
}

PzOutcome *
pz_export (const PzPack *pack, const PzParallelOptions *parallel, GError **error)
{
  return export_boards (pack, parallel, NULL, TRUE, error);
}

PzOutcome *
pz_export_to_writer (const PzPack *pack, const PzParallelOptions *parallel, PzPackWriter *writer,
                     GError **error)
{
  return export_boards (pack, parallel, writer, TRUE, error);
}

PzOutcome *
pz_export_generated (const PzPack *pack, const PzParallelOptions *parallel, GError **error)
{
  return export_boards (pack, parallel, NULL, FALSE, error);
}
