/* Types equations, hides cells, and adds and removes decoys. */
#pragma once

#include "gui/board/tools.h"

G_DECLARE_FINAL_TYPE (PzMathTools, pz_math_tools, PZ, MATH_TOOLS, PzTools)

/* A new reference to the selected MathMaster puzzle. Where it stores no answer and the check found
 * only one, it has that one, so that an imported board has values to reveal and decoys to show. */
PzPuzzle *pz_math_get_design (const PzEditor *editor);
