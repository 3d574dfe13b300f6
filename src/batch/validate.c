#include "batch/validate.h"

#include <glib/gi18n.h>

#include "batch/duplicates.h"
#include "core/authoring.h"
#include "core/check.h"
#include "core/house-rules.h"
#include "core/kind.h"

typedef struct
{
  const PzSource *source;
  guint index;
} Place;

typedef struct
{
  PzEntry entry;
  char *fingerprint;
  GError *failure;
} Judgement;

typedef struct
{
  PzValidation *validation;
  GArray *places; /* Place: all the boards, so that small files keep every job busy */
  PzValidateDepth depth;
  PzEntryFunc show; /* NULL to keep the entries */
  gpointer data;
  PzDuplicates *duplicates;
  PzHouseRules *house_rules; /* of the latest entry's pack */
} Run;

static void
clear_entry (gpointer data)
{
  PzEntry *entry = data;

  g_clear_pointer (&entry->report, pz_report_unref);
  g_clear_pointer (&entry->path, pz_path_unref);
  g_clear_pointer (&entry->forced, json_object_unref);
}

static PzValidation *
new_validation (const PzInput *input)
{
  PzValidation *validation = g_atomic_rc_box_new0 (PzValidation);

  validation->input = pz_input_ref (input);
  validation->entries = g_array_new (FALSE, FALSE, sizeof (PzEntry));
  g_array_set_clear_func (validation->entries, clear_entry);
  validation->problems = g_ptr_array_ref (input->problems);
  return validation;
}

/* The problems are the input's own array until one is added. */
static void
add_failure (PzValidation *validation, const PzEntry *entry, const GError *failure)
{
  if (validation->problems == validation->input->problems)
    {
      g_autoptr (GPtrArray) shared = validation->problems;

      validation->problems = pz_problems_new ();
      for (guint i = 0; i < shared->len; i++)
        {
          const PzProblem *problem = g_ptr_array_index (shared, i);

          pz_problems_add (validation->problems, problem->file, problem->line, problem->column,
                           "%s", problem->message);
        }
    }
  pz_problems_add (validation->problems, entry->source->name, 0, 0, _ ("Board %u: %s"),
                   entry->index + 1, failure->message);
}

static gpointer
judge (guint index, const PzBudget *budget, gpointer data)
{
  const Run *run = data;
  const Place place = g_array_index (run->places, Place, index);
  const PzBoard *board = pz_pack_board (place.source->pack, place.index);
  const PzBudget own = pz_budget_for_board (budget, board);
  Judgement *judgement = g_new0 (Judgement, 1);
  PzReport *report = pz_check (board, budget, &judgement->failure);
  PzAudit audit =
      run->depth == PZ_VALIDATE_REPORTS_AND_AUDITS ? PZ_AUDIT_UNCONFIRMED : PZ_AUDIT_NOT_RUN;

  if (report != NULL && audit != PZ_AUDIT_NOT_RUN
      && pz_audit (board->puzzle, report, &own, &judgement->failure) == PZ_AUDIT_CONFIRMED)
    audit = PZ_AUDIT_CONFIRMED;
  if (judgement->failure != NULL)
    {
      g_clear_pointer (&report, pz_report_unref);
      report = pz_report_new (board->puzzle->kind);
      pz_report_add (report, &pz_finding_search_limit, "%s", judgement->failure->message);
    }
  judgement->entry = (PzEntry){ place.source, place.index, board, report, .audit = audit };
  judgement->fingerprint = pz_puzzle_fingerprint (board->puzzle);
  if (run->depth == PZ_VALIDATE_REPORTS_AND_PATHS
      || run->depth == PZ_VALIDATE_REPORTS_PATHS_AND_FORCED)
    judgement->entry.path = board->puzzle->kind->deduce (board->puzzle, report, &own);
  if (run->depth == PZ_VALIDATE_REPORTS_PATHS_AND_FORCED)
    {
      judgement->entry.forced = json_object_new ();
      board->puzzle->kind->authoring->explain (board->puzzle, report, &own,
                                               judgement->entry.forced);
    }
  return judgement;
}

static guint
weigh_board (guint index, gpointer data)
{
  const Run *run = data;
  const Place place = g_array_index (run->places, Place, index);

  return pz_board_weight (pz_pack_board (place.source->pack, place.index));
}

/* Takes @fingerprint. */
static void
add_pack_warnings (Run *run, guint index, PzEntry *entry, char *fingerprint)
{
  g_autoptr (PzReport) own = entry->report;
  g_autoptr (PzReport) warned = NULL;

  if (entry->index == 0)
    {
      pz_duplicates_begin_pack (run->duplicates, entry->source->pack, entry->source->name);
      g_clear_pointer (&run->house_rules, pz_house_rules_free);
      run->house_rules = pz_house_rules_read (entry->source->pack);
    }
  pz_duplicates_note (run->duplicates, fingerprint);
  warned = pz_duplicates_warn (run->duplicates, index, own);
  entry->report = pz_house_rules_warn (run->house_rules, entry->board, warned);
}

static void
take_judgement (guint index, gpointer result, gpointer data)
{
  Run *run = data;
  PzValidation *validation = run->validation;
  g_autofree Judgement *judgement = result;
  g_autoptr (GError) failure = judgement->failure;
  PzEntry *entry = &judgement->entry;
  const PzVerdict verdict = pz_report_verdict (entry->report);

  validation->approved += verdict == PZ_VERDICT_APPROVED;
  validation->rejected += verdict == PZ_VERDICT_REJECTED;
  validation->undecided += verdict == PZ_VERDICT_UNDECIDED;
  validation->confirmed += entry->audit == PZ_AUDIT_CONFIRMED;
  if (failure != NULL)
    add_failure (validation, entry, failure);
  add_pack_warnings (run, index, entry, judgement->fingerprint);

  if (run->show == NULL)
    {
      g_array_append_vals (validation->entries, entry, 1);
      return;
    }
  run->show (entry, run->data);
  clear_entry (entry);
}

static GArray *
list_places (const PzInput *input)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));

  for (guint i = 0; i < input->sources->len; i++)
    for (Place place = { pz_input_source (input, i) };
         place.index < pz_pack_size (place.source->pack); place.index++)
      g_array_append_val (places, place);
  return places;
}

PzValidation *
pz_validate_each (const PzInput *input, const PzParallelOptions *parallel, PzValidateDepth depth,
                  PzEntryFunc show, gpointer data, GError **error)
{
  static const PzParallelSteps steps = { judge, take_judgement, weigh_board };
  g_autoptr (PzValidation) validation = new_validation (input);
  g_autoptr (GArray) places = list_places (input);
  Run run = { validation, places, depth, show, data, pz_duplicates_new (parallel) };
  const gboolean finished = pz_parallel_map (parallel, places->len, &steps, &run, error);

  pz_duplicates_unref (run.duplicates);
  g_clear_pointer (&run.house_rules, pz_house_rules_free);
  return finished ? g_steal_pointer (&validation) : NULL;
}

PzValidation *
pz_validate (const PzInput *input, const PzParallelOptions *parallel, GError **error)
{
  return pz_validate_each (input, parallel, PZ_VALIDATE_REPORTS, NULL, NULL, error);
}

PzValidation *
pz_validation_ref (const PzValidation *validation)
{
  return g_atomic_rc_box_acquire ((PzValidation *) validation);
}

static void
clear_validation (gpointer data)
{
  PzValidation *validation = data;

  g_array_unref (validation->entries);
  g_ptr_array_unref (validation->problems);
  pz_input_unref (validation->input);
}

void
pz_validation_unref (PzValidation *validation)
{
  g_atomic_rc_box_release_full (validation, clear_validation);
}

static int
compare_codes (gconstpointer a, gconstpointer b)
{
  return pz_finding_code_compare (*(const gconstpointer *) a, *(const gconstpointer *) b);
}

GPtrArray *
pz_validation_list_codes (const PzValidation *validation)
{
  GPtrArray *codes = g_ptr_array_new ();

  for (guint i = 0; i < validation->entries->len; i++)
    {
      const GPtrArray *findings = pz_validation_entry (validation, i)->report->findings;

      for (guint j = 0; j < findings->len; j++)
        {
          const PzFinding *finding = g_ptr_array_index (findings, j);

          if (!g_ptr_array_find (codes, finding->code, NULL))
            g_ptr_array_add (codes, (gpointer) finding->code);
        }
    }
  g_ptr_array_sort (codes, compare_codes);
  return codes;
}

char *
pz_validation_summary (const PzValidation *validation)
{
  /* Translators: these three count boards, and are parted by commas. */
  g_autofree char *approved = g_strdup_printf (
      ngettext ("%u approved", "%u approved", validation->approved), validation->approved);
  g_autofree char *rejected = g_strdup_printf (
      ngettext ("%u rejected", "%u rejected", validation->rejected), validation->rejected);
  g_autofree char *undecided = g_strdup_printf (
      ngettext ("%u undecided", "%u undecided", validation->undecided), validation->undecided);

  return g_strjoin (", ", approved, rejected, undecided, NULL);
}

char *
pz_audit_summary (guint confirmed, guint total)
{
  return g_strdup_printf (ngettext ("The audit confirmed %u of %u board.",
                                    "The audit confirmed %u of %u boards.", total),
                          confirmed, total);
}
