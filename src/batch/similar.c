#include "batch/similar.h"

#include "batch/ramp.h"
#include "core/check.h"
#include "core/generator.h"
#include "core/house-rules.h"
#include "core/text.h"

static char *
imitate (const PzPuzzle *puzzle, PzGrade grade, int shift, const PzHouseRules *rules)
{
  g_autofree char *settings = puzzle->kind->generator->imitate (
      puzzle, grade != PZ_GRADE_NONE ? grade : PZ_GRADE_MEDIUM, shift);

  return pz_house_rules_constrain (rules, puzzle->kind, settings);
}

PzBoard *
pz_similar_generate (const PzLikeness *likeness, const PzPack *pack, guint32 seed,
                     const PzParallelOptions *parallel, GError **error)
{
  g_autoptr (PzHouseRules) rules = pz_house_rules_read (pack);
  g_auto (PzNumber) first = { likeness->easier->kind,
                              imitate (likeness->easier, likeness->easier_grade, -1, rules), seed,
                              PZ_GENERATOR_VERSION };
  g_autofree char *last = imitate (likeness->harder, likeness->harder_grade, 1, rules);
  g_autoptr (PzBoard) board =
      pz_generate_near (&first, last, likeness->challenge, pack, parallel, error);

  return board != NULL ? pz_similar_adopt (board, pack, parallel->cancellable) : NULL;
}

PzBoard *
pz_similar_take_over (const PzBoard *board, const PzBoard *generated)
{
  g_autofree char *old_number = pz_number_of_board (board);
  PzBoard *replacement = pz_board_with_puzzle (board, generated->puzzle);

  pz_members_set (&replacement->members, "generator",
                  pz_members_get (generated->members, "generator"));
  /* A puzzle number as an id would name the old puzzle. */
  if (g_strcmp0 (board->id, old_number) == 0)
    pz_text_replace (&replacement->id, generated->id);
  return replacement;
}

PzBoard *
pz_similar_adopt (const PzBoard *generated, const PzPack *pack, GCancellable *cancellable)
{
  g_autoptr (PzHouseRules) rules = pz_house_rules_read (pack);
  g_autoptr (PzBoard) adopted =
      pz_house_rules_apply (rules, generated, PZ_HOUSE_APPLY_UNASKED, NULL);
  g_autoptr (PzReport) report = NULL;

  if (pz_puzzle_equal (adopted->puzzle, generated->puzzle))
    return g_steal_pointer (&adopted);

  report = pz_check (adopted, &(PzBudget){ .effort = 1, .cancellable = cancellable }, NULL);
  if (report != NULL && pz_report_verdict (report) == PZ_VERDICT_APPROVED)
    return g_steal_pointer (&adopted);
  return pz_similar_take_over (adopted, generated);
}
