#include "gui/dialogs/validation-work.h"

#include "batch/export-files.h"
#include "batch/report-json.h"
#include "batch/untranslated.h"
#include "formats/file.h"
#include "gui/activity-bar.h"
#include "gui/files.h"

struct PzReportSaving
{
  PzSubject *subject;
  GFile *target;
  GPtrArray *spared;
};

PzSubject *
pz_subject_new (void)
{
  return g_atomic_rc_box_new0 (PzSubject);
}

static void
clear_subject (gpointer data)
{
  PzSubject *subject = data;

  g_clear_pointer (&subject->files, g_ptr_array_unref);
  g_clear_pointer (&subject->pack, pz_pack_unref);
  g_free (subject->name);
}

void
pz_subject_unref (PzSubject *subject)
{
  g_atomic_rc_box_release_full (subject, clear_subject);
}

gpointer
pz_subject_validate (gconstpointer data, PzWorker *worker, GError **error)
{
  const PzSubject *subject = data;
  const PzBatch batch = pz_activity_batch (worker);
  g_autoptr (PzInput) input =
      subject->files != NULL ? pz_files_read (subject->files, worker) : pz_input_new ();

  if (subject->pack != NULL)
    pz_input_add_pack (input, subject->pack, subject->name);
  return pz_validate (input, &batch, error);
}

PzReportSaving *
pz_report_saving_new (const PzSubject *subject, GFile *target, GPtrArray *spared)
{
  PzReportSaving *saving = g_new (PzReportSaving, 1);

  *saving = (PzReportSaving){ g_atomic_rc_box_acquire ((PzSubject *) subject),
                              g_object_ref (target), g_ptr_array_ref (spared) };
  return saving;
}

void
pz_report_saving_free (PzReportSaving *saving)
{
  pz_subject_unref (saving->subject);
  g_object_unref (saving->target);
  g_ptr_array_unref (saving->spared);
  g_free (saving);
}

static PzValidation *
validate_untranslated (const PzSubject *subject, PzWorker *worker, GError **error)
{
  g_auto (PzUntranslated) scope = pz_untranslated_begin ();

  return pz_subject_validate (subject, worker, error);
}

gpointer
pz_report_saving_run (gconstpointer data, PzWorker *worker, GError **error)
{
  const PzReportSaving *saving = data;
  g_autoptr (PzValidation) validation =
      pz_export_spares_inputs (saving->target, saving->spared, error)
          ? validate_untranslated (saving->subject, worker, error)
          : NULL;
  g_autoptr (GBytes) json = validation != NULL ? pz_report_json (validation) : NULL;

  if (json != NULL)
    pz_file_replace (saving->target, json, NULL, NULL, NULL, error);
  return NULL;
}
