#include "batch/outcome.h"

#include <glib/gi18n.h>

#define CHUNK_SIZE 4096

static void
clear_remark (gpointer data)
{
  PzRemark *remark = data;

  g_clear_pointer (&remark->board, pz_board_unref);
}

PzOutcome *
pz_outcome_new (const PzPack *model)
{
  PzOutcome *outcome = g_new0 (PzOutcome, 1);

  outcome->pack = pz_pack_new ();
  if (model != NULL)
    {
      outcome->pack->title = g_strdup (model->title);
      outcome->pack->members = model->members != NULL ? g_ptr_array_ref (model->members) : NULL;
    }
  outcome->remarks = g_array_new (FALSE, FALSE, sizeof (PzRemark));
  g_array_set_clear_func (outcome->remarks, clear_remark);
  outcome->messages = g_string_chunk_new (CHUNK_SIZE);
  return outcome;
}

void
pz_outcome_free (PzOutcome *outcome)
{
  pz_pack_unref (outcome->pack);
  g_array_unref (outcome->remarks);
  g_string_chunk_free (outcome->messages);
  g_free (outcome);
}

void
pz_outcome_remark (PzOutcome *outcome, PzRemarkType type, const PzBoard *board, const char *format,
                   ...)
{
  PzRemark remark = { type, board != NULL ? pz_board_ref (board) : NULL };
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  remark.message = g_string_chunk_insert_const (outcome->messages, message);
  g_array_append_val (outcome->remarks, remark);
}

static void
cite_finding (PzOutcome *outcome, const PzFinding *finding)
{
  PzRemark *last = &g_array_index (outcome->remarks, PzRemark, outcome->remarks->len - 1);

  last->code = finding->code;
}

void
pz_outcome_remark_warning (PzOutcome *outcome, const PzBoard *board, const PzFinding *finding)
{
  pz_outcome_remark (outcome, PZ_REMARK_WARNING, board, "%s", finding->message);
  cite_finding (outcome, finding);
}

void
pz_outcome_remark_verdict (PzOutcome *outcome, const PzBoard *board, const PzReport *report,
                           const GError *error)
{
  const PzFinding *gravest = report != NULL ? g_ptr_array_index (report->findings, 0) : NULL;

  if (gravest == NULL)
    {
      pz_outcome_remark (outcome, PZ_REMARK_FAILURE, board, "%s", error->message);
      return;
    }

  pz_outcome_remark (outcome, PZ_REMARK_FAILURE, board,
                     pz_report_verdict (report) == PZ_VERDICT_REJECTED
                         /* Translators: a sentence that says why. */
                         ? _ ("It is rejected. %s")
                         : _ ("It is undecided. %s"),
                     gravest->message);
  cite_finding (outcome, gravest);
}

guint
pz_outcome_count (const PzOutcome *outcome, PzRemarkType type)
{
  guint count = 0;

  for (guint i = 0; i < outcome->remarks->len; i++)
    count += g_array_index (outcome->remarks, PzRemark, i).type == type;
  return count;
}
