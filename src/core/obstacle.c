#include "core/obstacle.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/repair.h"

/* Whether something fits within @constraints. */
typedef gboolean (*TrialFunc) (const PzConstraints *constraints, gpointer data);

typedef enum
{
  GRADE,
  LESSON,
  SYMMETRY,
  LOCKS,
  CLUES,
  PLACED,
  N_CONSTRAINTS,
} Constraint;

static void
lift (PzConstraints *constraints, Constraint which)
{
  constraints->grade = which == GRADE ? PZ_GRADE_NONE : constraints->grade;
  constraints->teaches = which == LESSON ? NULL : constraints->teaches;
  constraints->symmetry = which == SYMMETRY ? NULL : constraints->symmetry;
  constraints->locked = which == LOCKS ? NULL : constraints->locked;
  constraints->clues = which == CLUES ? PZ_ALL_CLUES : constraints->clues;
  constraints->fresh |= which == PLACED;
}

static char *
describe_obstacle (const PzConstraints *constraints, Constraint which)
{
  g_autofree char *clues = pz_clue_set_spell (constraints->clues);

  switch (which)
    {
    case GRADE:
      return g_strdup_printf (_ ("The grade “%s” is in the way: another grade would fit."),
                              pz_grade_title (constraints->grade));
    case LESSON:
      g_assert (constraints->teaches != NULL);
      return g_strdup_printf (_ ("The lesson “%s” is in the way: another technique would fit."),
                              _ (constraints->teaches->title));
    case SYMMETRY:
      return g_strdup (_ ("The symmetry is in the way: something would fit without it."));
    case LOCKS:
      return g_strdup (_ ("The locked cells are in the way: unlock some."));
    case CLUES:
      /* Translators: %s is a list of digits, as in "1,2". */
      return g_strdup_printf (_ ("The allowed clues (%s) are in the way: allow another digit."),
                              clues);
    case PLACED:
    default:
      return g_strdup (_ ("What is placed already is in the way: a fresh start would fit."));
    }
}

/* Lifts the constraints before @end one at a time, and then all together. */
static char *
find_obstacle (const PzConstraints *constraints, Constraint end, TrialFunc fits, gpointer data)
{
  PzConstraints all_lifted = *constraints;
  guint tried = 0;

  for (Constraint which = 0; which < end; which++)
    {
      PzConstraints lifted = *constraints;

      lift (&lifted, which);
      lift (&all_lifted, which);
      if (pz_constraints_equal (&lifted, constraints))
        continue;
      if (fits (&lifted, data))
        return describe_obstacle (constraints, which);
      tried++;
    }
  if (tried > 1 && fits (&all_lifted, data))
    return g_strdup (_ ("Several constraints are in the way together: loosen two or more."));
  return NULL;
}

typedef struct
{
  PzFinishFunc finish;
  const PzPuzzle *puzzle;
  const PzReport *report;
  guint32 seed;
  const PzBudget *budget;
} Trial;

static gboolean
can_finish (const PzConstraints *constraints, gpointer data)
{
  const Trial *trial = data;
  g_autoptr (PzPuzzle) finished =
      trial->finish (trial->puzzle, constraints, trial->seed, trial->budget, NULL);

  return finished != NULL;
}

PzPuzzle *
pz_finish (PzFinishFunc finish, const PzPuzzle *puzzle, const PzConstraints *constraints,
           guint32 seed, const PzBudget *budget, GError **error)
{
  Trial trial = { finish, puzzle, NULL, seed, budget };
  g_autoptr (GError) failure = NULL;
  PzPuzzle *finished = finish (puzzle, constraints, seed, budget, &failure);
  g_autofree char *obstacle = g_error_matches (failure, PZ_ERROR, PZ_ERROR_EXHAUSTED)
                                  ? find_obstacle (constraints, N_CONSTRAINTS, can_finish, &trial)
                                  : NULL;

  if (obstacle != NULL)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED, obstacle);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return finished;
}

static gboolean
can_fix (const PzConstraints *constraints, gpointer data)
{
  const Trial *trial = data;
  g_autoptr (GPtrArray) fixes =
      pz_fixes_find (trial->puzzle, trial->report, constraints, trial->budget);

  return fixes->len > 0;
}

char *
pz_fixes_find_obstacle (const PzPuzzle *puzzle, const PzReport *report,
                        const PzConstraints *constraints, const PzBudget *budget)
{
  Trial trial = { .puzzle = puzzle, .report = report, .budget = budget };
  PzConstraints binding = *constraints;

  /* These two only choose among fixes. */
  lift (&binding, GRADE);
  if (pz_report_verdict (report) != PZ_VERDICT_APPROVED)
    lift (&binding, LESSON);
  return find_obstacle (&binding, PLACED, can_fix, &trial);
}
