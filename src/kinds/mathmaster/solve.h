/* The search for answers. It prunes until nothing changes, then fills the most constrained blank.
 * A question that this leaves open goes to a deep search, with methods that are slower to start.
 * Every puzzle given to it is well formed. */
#pragma once

#include "kinds/mathmaster/question.h"
#include "kinds/mathmaster/shape.h"

#define PZ_MATH_NODES 8000

/* What a series of questions may spend. Nodes alone would not bound the time, since pruning a
 * large board costs far more than a branch, so that work is counted too. */
typedef struct
{
  GCancellable *cancellable;
  guint nodes;       /* for each question */
  guint64 work;      /* what is left for them all; each may use half of it */
  guint64 deep_work; /* the same for the deep search, which follows where those do not suffice */
} PzMathAllowance;

/* For questions that can give an error, and for those that give up early. */
PzMathAllowance pz_math_allowance (const PzBudget *budget);
PzMathAllowance pz_math_small_allowance (const PzBudget *budget);

/* Takes @work that was done outside a solver. FALSE once it is spent or cancelled. */
gboolean pz_math_allowance_spend (PzMathAllowance *allowance, guint64 work);

typedef enum
{
  PZ_MATH_UNDECIDED, /* the allowance ran out, or the search was cancelled */
  PZ_MATH_REFUTED,
  PZ_MATH_FOUND,
} PzMathOutcome;

/* A solver keeps what pruning has shown for its next question. @shape and @allowance must outlive
 * it. If @shape holds only some of the equations, the other blanks stay empty. */
typedef struct PzMathSolver PzMathSolver;

PzMathSolver *pz_math_solver_new (const PzPuzzle *puzzle, const PzMathShape *shape,
                                  PzMathAllowance *allowance);
void pz_math_solver_free (PzMathSolver *solver);

/* A new array of up to @most PzGrid. @settled tells whether it is full or there are no more. */
GPtrArray *pz_math_solver_list (PzMathSolver *solver, const PzMathQuestion *question, guint most,
                                gboolean *settled);

/* Looks for one answer, and gives it to the caller in @answer, which may be NULL. */
PzMathOutcome pz_math_solver_find (PzMathSolver *solver, const PzMathQuestion *question,
                                   PzGrid **answer);

/* Appends to @cells the blanks that pruning alone has not decided. */
void pz_math_solver_add_open_cells (const PzMathSolver *solver, GArray *cells);

/* A new array of PzToken: the faces that pruning has left to the blank in @cell. */
GArray *pz_math_solver_list_choices (const PzMathSolver *solver, PzCell cell);

/* Like pz_math_solver_find(), with a solver for just this question. */
PzMathOutcome pz_math_find (const PzPuzzle *puzzle, const PzMathShape *shape,
                            const PzMathQuestion *question, PzMathAllowance *allowance,
                            PzGrid **answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMathSolver, pz_math_solver_free)
