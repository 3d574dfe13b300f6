/* The parts of repair. Each proposes changes for one error, and pz_math_offer() checks them. */
#pragma once

#include "core/constraints.h"
#include "core/fix.h"
#include "kinds/mathmaster/solve.h"

typedef struct
{
  const PzPuzzle *puzzle;
  const PzReport *report;
  const PzMathShape *shape;
  const PzGrid *intended; /* may be NULL */
  const PzConstraints *constraints;
  const PzBudget *budget;
  const PzFinding *finding;   /* the error in hand */
  PzMathAllowance *allowance; /* for the costliest searches, shared by the whole repair */
  guint breadth;              /* how many fixes of one sort are wanted */

  gboolean alone; /* no further fix may join one that is offered */
  GArray *offers; /* others may read how many there are */

  /* Private. */
  guint depth;
  guint *checks_left;
} PzMathRepairContext;

/* Checks @after, and keeps it as a fix if the error in hand is gone and no new one has come, and
 * if it keeps the locks. Further fixes may join it to make that so. Takes @summary. Returns whether
 * it was kept. */
gboolean pz_math_offer (PzMathRepairContext *context, const PzPuzzle *after, guint changes,
                        char *summary);

void pz_math_mend_shape (PzMathRepairContext *context);
void pz_math_mend_no_solution (PzMathRepairContext *context);
void pz_math_mend_decoys (PzMathRepairContext *context);
void pz_math_mend_wrong_solution (PzMathRepairContext *context);
void pz_math_mend_missing_tiles (PzMathRepairContext *context);
void pz_math_mend_fractions (PzMathRepairContext *context);
void pz_math_mend_nothing_hidden (PzMathRepairContext *context);

/* Adds ways to give an approved puzzle, whose boss rule is not needed, an answer that only the rule
 * shuts out: by decoys, and by hiding a few cells. They are the first fixes, the smallest first. */
void pz_math_mend_unused_rule (const PzRepair *repair);

/* For a second answer, with an intended one and without. */
void pz_math_reveal_cells (PzMathRepairContext *context);
void pz_math_choose_answer (PzMathRepairContext *context);

/* Offers the other order of operations, if the stored solution is then true. */
gboolean pz_math_offer_other_order (PzMathRepairContext *context);

/* Offers the puzzle with the tiles added that @answer lacks, and @answer stored. */
gboolean pz_math_offer_tiles (PzMathRepairContext *context, const PzGrid *answer);

/* Offers the first of @faces that, given in @cell, lets the equations of @shape hold. */
gboolean pz_math_offer_change (PzMathRepairContext *context, const PzMathShape *shape, PzCell cell,
                               const GArray *faces);

/* Offers ways to hide a cell of @puzzle, other than the blanks of the context's own. @puzzle has
 * its answer stored. @before is the order that made it, with so many @changes, or NULL. */
void pz_math_offer_hiding (PzMathRepairContext *context, const PzPuzzle *puzzle, guint changes,
                           const char *before);

/* A new array of up to @most faces that could stand in place of @face, the nearest first. They
 * keep to the range, if @face does. */
GArray *pz_math_faces_near (const PzMathRules *rules, PzToken face, guint most);
