#include "editor/validation-work.h"

#include "batch/export-files.h"
#include "batch/report-json.h"
#include "core/language.h"
#include "editor/files.h"
#include "editor/workspace.h"
#include "formats/file.h"

void
pz_validation_input_free (PzValidationInput *subject)
{
  g_clear_pointer (&subject->files, g_ptr_array_unref);
  pz_input_unref (subject->open);
  g_free (subject);
}

PzValidated *
pz_validated_ref (const PzValidated *results)
{
  return g_atomic_rc_box_acquire ((PzValidated *) results);
}

static void
clear_results (gpointer data)
{
  PzValidated *results = data;

  pz_validation_unref (results->validation);
  g_ptr_array_unref (results->unsaved);
  g_clear_pointer (&results->note, pz_read_note_unref);
  g_clear_pointer (&results->untranslated, pz_input_unref);
}

void
pz_validated_unref (PzValidated *results)
{
  g_atomic_rc_box_release_full (results, clear_results);
}

/* Only the reader can word a problem, so that is done now, while the files are as they were. */
static PzInput *
untranslate (const PzInput *input, const PzValidationInput *subject, const PzWorker *worker)
{
  g_auto (PzUntranslated) scope = pz_untranslated_begin ();
  PzInput *plain = pz_input_new ();

  for (guint i = 0; i < input->sources->len; i++)
    pz_input_add_pack (plain, pz_input_source (input, i)->pack, pz_input_source (input, i)->name);
  if (input->problems->len > 0)
    {
      g_autoptr (PzInput) again =
          pz_files_read (subject->files, pz_worker_budget (worker, 1).cancellable);

      g_ptr_array_unref (plain->problems);
      plain->problems = g_ptr_array_ref (again->problems);
    }
  return plain;
}

gpointer
pz_validation_input_check (gconstpointer data, PzWorker *worker, GError **error)
{
  const PzValidationInput *subject = data;
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);
  g_autoptr (PzInput) input = subject->files != NULL
                                  ? pz_files_read (subject->files, parallel.cancellable)
                                  : pz_input_ref (subject->open);
  g_autoptr (GPtrArray) unsaved = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PzInput) untranslated = NULL;
  PzValidated results;

  if (subject->files != NULL)
    pz_workspace_use_unsaved (subject->open, input, unsaved);
  if (pz_language_is_translated ())
    untranslated = untranslate (input, subject, worker);
  results.validation = pz_validate (input, &parallel, error);
  if (results.validation == NULL)
    return NULL;
  results.untranslated = g_steal_pointer (&untranslated);
  results.note = subject->files != NULL ? pz_read_note_new (input) : NULL;
  results.unsaved = g_steal_pointer (&unsaved);
  return g_atomic_rc_box_dup (sizeof results, &results);
}

void
pz_report_saving_free (PzReportSaving *saving)
{
  pz_validated_unref (saving->results);
  g_object_unref (saving->target);
  g_ptr_array_unref (saving->spared);
  g_free (saving);
}

static GBytes *
write_json (const PzValidated *results, const PzParallelOptions *parallel, GError **error)
{
  g_auto (PzUntranslated) scope = pz_untranslated_begin ();
  g_autoptr (PzValidation) validation = results->untranslated != NULL
                                            ? pz_validate (results->untranslated, parallel, error)
                                            : pz_validation_ref (results->validation);

  return validation != NULL ? pz_report_json (validation) : NULL;
}

gpointer
pz_report_saving_run (gconstpointer data, PzWorker *worker, GError **error)
{
  const PzReportSaving *saving = data;
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);
  g_autoptr (GBytes) json = pz_export_spares_inputs (saving->target, saving->spared, error)
                                ? write_json (saving->results, &parallel, error)
                                : NULL;

  if (json != NULL)
    pz_file_replace (saving->target, json, NULL, NULL, parallel.cancellable, error);
  return NULL;
}
