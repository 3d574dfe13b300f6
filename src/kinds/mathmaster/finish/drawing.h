/* What the assistants share. */
#pragma once

#include "core/constraints.h"
#include "kinds/mathmaster/puzzle.h"
#include "kinds/mathmaster/shape.h"

/* Sets PZ_ERROR_INVALID, and returns NULL. */
gpointer pz_math_refuse (GError **error, const char *message);

/* A new grid that also shows the stored values of the hidden cells. */
PzGrid *pz_math_uncover (const PzPuzzle *puzzle);

/* The new shape of @grid, if it has equations, is well formed, and is true as far as it goes. */
PzMathShape *pz_math_read_drawing (const PzGrid *grid, const PzMathRules *rules, GError **error);

/* How far @puzzle is from the grade and the lesson that are chosen; G_MAXUINT unless it has one
 * answer. */
guint pz_math_measure_distance (const PzPuzzle *puzzle, const PzConstraints *constraints,
                                const PzBudget *budget);
