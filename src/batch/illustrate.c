#include "batch/illustrate.h"

#include "batch/validate.h"

GBytes *
pz_illustrate (const PzPack *pack, const PzPictureSettings *settings,
               const PzParallelOptions *parallel, PzOutcome *outcome, GError **error)
{
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (PzValidation) validation = NULL;
  g_autoptr (GPtrArray) reports = g_ptr_array_new ();

  if (settings->content == PZ_PICTURE_PUZZLES)
    return pz_picture_draw (pack, NULL, settings, parallel->cancellable, error);
  if (!pz_picture_fits (pack, settings, error))
    return NULL;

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
