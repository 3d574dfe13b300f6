#include "batch/illustrate.h"

#include "batch/validate.h"
#include "core/check.h"

static void
free_report (gpointer report)
{
  if (report != NULL)
    pz_report_unref (report);
}

typedef struct
{
  const PzPack *pack;
  GPtrArray *reports;
} Run;

static gpointer
check_target (guint index, const PzBudget *budget, gpointer data)
{
  const PzBoard *board = pz_pack_board (((const Run *) data)->pack, index);

  return pz_puzzle_target (board->puzzle) != NULL ? pz_check (board, budget, NULL) : NULL;
}

static void
keep_report (guint index, gpointer report, gpointer data)
{
  g_ptr_array_add (((const Run *) data)->reports, report);
}

/* A printed target must be a proven one, so the boards that have one are solved. */
static GBytes *
draw_puzzles (const PzPack *pack, const PzPictureSettings *settings,
              const PzParallelOptions *parallel, GError **error)
{
  static const PzParallelSteps steps = { check_target, keep_report };
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func (free_report);
  Run run = { pack, reports };

  if (!pz_parallel_map (parallel, pz_pack_size (pack), &steps, &run, error))
    return NULL;
  return pz_picture_draw (pack, reports, settings, parallel->cancellable, error);
}

GBytes *
pz_illustrate (const PzPack *pack, const PzPictureSettings *settings,
               const PzParallelOptions *parallel, PzOutcome *outcome, GError **error)
{
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (PzValidation) validation = NULL;
  g_autoptr (GPtrArray) reports = g_ptr_array_new ();

  if (!pz_picture_fits (pack, settings, error))
    return NULL;
  if (settings->content == PZ_PICTURE_PUZZLES)
    return draw_puzzles (pack, settings, parallel, error);

  pz_input_add_pack (input, pack, "");
  validation = pz_validate (input, parallel, error);
  if (validation == NULL)
    return NULL;

  for (guint i = 0; i < validation->entries->len; i++)
    {
      const PzEntry *entry = pz_validation_entry (validation, i);

      g_ptr_array_add (reports, entry->report);
      if (outcome != NULL && pz_report_verdict (entry->report) != PZ_VERDICT_APPROVED)
        pz_outcome_remark_verdict (outcome, entry->board, entry->report, NULL);
    }
  return pz_picture_draw (pack, reports, settings, parallel->cancellable, error);
}
