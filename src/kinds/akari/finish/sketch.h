/* A drawing whose plain walls are being numbered, on a counted allowance. */
#pragma once

#include "core/constraints.h"
#include "core/rng.h"
#include "kinds/akari/deduce/pencil-marks.h"
#include "kinds/akari/symmetry.h"

/* What a solver may use: the techniques one by one, with the what-ifs parted as the grades are. */
typedef enum
{
  PZ_AKARI_SKILL_CLUE,
  PZ_AKARI_SKILL_ONLY_SOURCE,
  PZ_AKARI_SKILL_DIAGONAL,
  PZ_AKARI_SKILL_SHARED_CLUES,
  PZ_AKARI_SKILL_FEW_WHAT_IFS,
  PZ_AKARI_SKILL_WHAT_IFS,
  PZ_AKARI_SKILL_GUESS,
} PzAkariSkill;

typedef struct
{
  const PzGrid *grid;     /* with the clues that must stay */
  const PzGrid *solution; /* any of its solutions */
  const PzConstraints *constraints;
  PzAkariSymmetry symmetry; /* of the numbered walls; the walls have it already */
  PzPencilMarks *pencil;
  PzRng rng;
  const PzBudget *budget;
  gint64 allowance; /* in cells looked at */
} PzAkariSketch;

static inline gboolean
pz_akari_sketch_may_go_on (const PzAkariSketch *sketch)
{
  return sketch->allowance > 0 && !pz_budget_is_cancelled (sketch->budget);
}

/* Solves @grid, a solvable numbering of the sketch, with @skill, and returns the cells left open.
 * The pencil marks show them. */
guint pz_akari_sketch_solve (PzAkariSketch *sketch, const PzGrid *grid, PzAkariSkill skill);

/* A new grid with every number that is allowed and agrees with some solution. The solution is
 * sought that leaves @skill no open cell; @open tells how many the best one left. NULL if none was
 * found that lets the numbers be symmetric. */
PzGrid *pz_akari_sketch_number (PzAkariSketch *sketch, PzAkariSkill skill, guint *open);

/* A new array of PzCell, in random order: one of each set of images that @grid has numbered and
 * that may lose their numbers again. */
GArray *pz_akari_sketch_list_added (PzAkariSketch *sketch, const PzGrid *grid);

/* A new copy of @grid in which @cell and its images are plain walls. */
PzGrid *pz_akari_sketch_without (const PzAkariSketch *sketch, const PzGrid *grid, PzCell cell);
