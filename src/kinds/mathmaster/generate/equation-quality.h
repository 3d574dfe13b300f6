/* Which true equations are worth a player's time. */
#pragma once

#include "kinds/mathmaster/shape.h"

/* Whether the two orders of operations could disagree about @equation, whatever goes in the blanks
 * of @tokens: on one side, an operator that may bind loosely comes before one that may not. */
gboolean pz_math_order_may_matter (const PzMathEquation *equation, const PzToken *tokens);

/* Whether each step of a filled-in equation, in which the order does not matter, comes to a whole
 * number from 1 to @largest and is not as dull as × 1 or a ÷ a. */
gboolean pz_math_is_nontrivial (const PzMathEquation *equation, const PzToken *tokens,
                                guint largest);

/* Equal for equations with the same numbers in any order, such as 3 + 4 = 7 and 7 − 4 = 3, and
 * almost never otherwise. */
guint64 pz_math_numbers_key (const PzMathEquation *equation, const PzToken *tokens);
