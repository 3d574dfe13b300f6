/* Working an equation backwards, to find its one missing number without trying them all. */
#pragma once

#include "kinds/mathmaster/arithmetic.h"
#include "kinds/mathmaster/shape.h"

/* Narrows @low..@high, which may end up empty, to the numbers worth trying at @place of @tokens,
 * where all else is filled in. Each that is left must still be tested. */
void pz_math_narrow_missing (const PzMathEquation *equation, const PzToken *tokens, guint place,
                             PzMathOrder order, guint *low, guint *high);
