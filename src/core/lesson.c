#include "core/lesson.h"

#include <glib/gi18n.h>

#include "core/kind.h"
#include "core/path.h"
#include "core/report.h"
#include "core/text.h"

static void
warn_too_hard (const PzTechnique *lesson, const PzStep *step, PzReport *report)
{
  PzFinding *finding =
      pz_report_add (report, &pz_finding_lesson_too_hard,
                     _ ("The board teaches “%s”, but round %u needs “%s”, which comes later. %s"),
                     _ (lesson->title), step->round, _ (step->technique->title), step->sentence);

  for (guint i = 0; i < step->moves->len; i++)
    pz_finding_add_cell (finding, g_array_index (step->moves, PzMove, i).cell);
}

static void
compare_with_path (const PzTechnique *lesson, const PzPath *path, PzReport *report)
{
  const PzStep *too_hard = NULL;
  gboolean used = FALSE;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (path->steps, i);

      used |= step->technique == lesson;
      /* Both point into the kind's table, which is in teaching order. */
      if (too_hard == NULL && step->technique > lesson)
        too_hard = step;
    }

  if (!used)
    pz_report_add (report, &pz_finding_lesson_skipped,
                   _ ("The board teaches “%s”, but its solve path never uses that."),
                   _ (lesson->title));
  if (too_hard != NULL)
    warn_too_hard (lesson, too_hard, report);
}

void
pz_lesson_check (const PzBoard *board, const PzBudget *budget, PzReport *report)
{
  const PzKind *kind = board->puzzle->kind;
  const PzBudget silent = pz_budget_silent (budget);
  const PzTechnique *lesson;
  g_autoptr (PzPath) path = NULL;

  if (pz_text_is_empty (board->teaches) || report->solution == NULL)
    return;

  lesson = pz_technique_find (kind, board->teaches);
  if (lesson == NULL)
    {
      pz_report_add (report, &pz_finding_lesson_skipped,
                     _ ("The board teaches “%s”, but %s has no technique of that name."),
                     board->teaches, kind->title);
      return;
    }
  path = kind->deduce (board->puzzle, report, &silent);
  compare_with_path (lesson, path, report);
}
