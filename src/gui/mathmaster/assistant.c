#include "gui/mathmaster/ui.h"

#include <glib/gi18n.h>

#include "gui/overlay-row.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/finish.h"

/* The overlay has no answer where the boss rule shuts none out. */
static gpointer
find_shut_out (const PzAnalysisInput *input)
{
  PzOverlay *shut_out = NULL;

  pz_math_boss_role (input->board->puzzle, input->report, input->budget, &shut_out);
  return shut_out != NULL ? shut_out : pz_overlay_new (NULL, PZ_TONE_NEUTRAL, NULL, NULL);
}

static const PzAnalysis boss_analysis = { find_shut_out, (GDestroyNotify) pz_overlay_unref };

static AdwActionRow *
explain_boss_rule (PzEditor *editor, gconstpointer result)
{
  const PzOverlay *shut_out = result;
  AdwActionRow *row;

  if (shut_out->answer == NULL
      || pz_report_verdict (pz_live_check_get_report (editor->live_check)) != PZ_VERDICT_APPROVED)
    return NULL;

  row = pz_overlay_row_new (editor, shut_out, _ ("The boss rule carries the puzzle"),
                            _ ("Show the answer that it shuts out"));
  pz_row_add_icon (row, pz_tone_icon_name (PZ_TONE_GOOD), PZ_TONE_GOOD);
  return row;
}

static const PzFinishChoice choices[] = {
  { N_ ("Fill In the Numbers"), N_ ("Keeps your shapes and what you typed"),
    pz_math_finish_numbers },
  { N_ ("Choose What to Hide"), N_ ("Keeps your numbers and blanks"), pz_math_finish_blanks },
  { 0 },
};

const PzAssistance pz_math_assistance = {
  .choices = choices,
  .analysis = &boss_analysis,
  .advise = explain_boss_rule,
  .advice_comes_first = TRUE,
};
