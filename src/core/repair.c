#include "core/repair.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/small-fixes.h"

/* What the fixes are measured against. */
typedef struct
{
  const PzConstraints *constraints;
  PzGrade grade; /* PZ_GRADE_NONE if it is not known */
  const char *summary;
  const PzBudget *budget;
} Before;

static char *
describe_shift (const char *before, const char *after)
{
  if (after == NULL || before == NULL || g_str_equal (before, after))
    return g_strdup (after);
  return g_strdup_printf ("%s → %s", before, after);
}

static void
weigh (PzFix *fix, const Before *before)
{
  g_autoptr (PzReport) report = pz_check_puzzle (fix->puzzle, before->budget, NULL);
  g_autoptr (PzPath) path = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *measure = NULL;
  g_autofree char *grade = NULL;

  fix->distance = fix->drift = G_MAXUINT;
  if (report == NULL || pz_report_verdict (report) != PZ_VERDICT_APPROVED)
    return;

  path = pz_path_outline (fix->puzzle, report, before->budget);
  fix->distance = pz_constraints_distance (before->constraints, path);
  fix->drift = before->grade != PZ_GRADE_NONE ? ABS ((int) path->grade - (int) before->grade) : 0;

  summary = pz_report_summarise (report, PZ_SUMMARY_SHORT);
  measure = describe_shift (before->summary, summary);
  if (before->constraints->grade != PZ_GRADE_NONE && before->constraints->grade != path->grade)
    /* Translators: each %s is a grade. */
    grade = g_strdup_printf (_ ("%s, not %s as chosen"), pz_grade_title (path->grade),
                             pz_grade_title (before->constraints->grade));
  else if (before->grade == path->grade)
    /* Translators: %s is a grade. */
    grade = g_strdup_printf (_ ("Stays %s"), pz_grade_title (path->grade));
  else
    grade = describe_shift (before->grade != PZ_GRADE_NONE ? pz_grade_title (before->grade) : NULL,
                            pz_grade_title (path->grade));
  fix->effect = g_strjoin (" · ", grade, measure, NULL);
}

static gboolean
is_better (const PzFix *fix, const PzFix *other)
{
  if (fix->mends != other->mends || fix->strays > other->strays)
    return FALSE;
  if (fix->distance != other->distance)
    return fix->distance < other->distance && other->distance != G_MAXUINT;
  return fix->changes <= other->changes && fix->drift < other->drift;
}

/* The kind's order stands, but for alternatives that differ in their grade. */
static void
weigh_all (const PzRepair *repair)
{
  const PzReport *report = repair->report;
  GPtrArray *fixes = repair->fixes;
  g_autofree char *summary = pz_report_summarise (report, PZ_SUMMARY_SHORT);
  Before before = { repair->constraints, repair->constraints->former_grade, summary,
                    repair->budget };

  if (fixes->len > 0 && pz_report_verdict (report) == PZ_VERDICT_APPROVED)
    {
      g_autoptr (PzPath) path = pz_path_outline (repair->puzzle, report, repair->budget);

      before.grade = path->grade;
    }
  for (guint i = 0; i < fixes->len; i++)
    {
      PzFix *fix = g_ptr_array_index (fixes, i);
      guint place = i;

      weigh (fix, &before);
      while (place > 0 && is_better (fix, g_ptr_array_index (fixes, place - 1)))
        place--;
      g_ptr_array_insert (fixes, (int) place, g_ptr_array_steal_index (fixes, i));
    }
}

static void
remove_unread_solution (const PzRepair *repair)
{
  g_autoptr (PzPuzzle) after = pz_puzzle_copy (repair->puzzle);

  pz_puzzle_set_solution (after, NULL);
  pz_fixes_add (repair->fixes, &pz_finding_wrong_solution, repair->puzzle, after,
                g_strdup (_ ("Remove the stored solution")))
      ->changes = 1;
}

GPtrArray *
pz_fixes_find (const PzPuzzle *puzzle, const PzReport *report, const PzConstraints *constraints,
               const PzBudget *budget)
{
  const PzBudget silent = pz_budget_silent (budget);
  const PzRepair repair = { puzzle, report, constraints, &silent, pz_fixes_new () };
  const PzFinding *lesson = pz_report_find (report, &pz_finding_lesson_skipped);

  /* An unread solution goes first and alone: a kind mends only what it can lay over the grid. */
  if (puzzle->unread_solution.json != NULL
      && pz_report_find (report, &pz_finding_wrong_solution) != NULL)
    remove_unread_solution (&repair);
  else
    puzzle->kind->repair (&repair);
  /* One fix mends both of a lesson's warnings. */
  if (lesson == NULL)
    lesson = pz_report_find (report, &pz_finding_lesson_too_hard);
  if (lesson != NULL && constraints->teaches != NULL
      && pz_report_verdict (report) == PZ_VERDICT_APPROVED)
    pz_small_fixes_add (&repair, lesson->code);
  weigh_all (&repair);
  return repair.fixes;
}
